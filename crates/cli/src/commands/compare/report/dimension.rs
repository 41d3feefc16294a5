//! What the settings of a sweep can differ in.

use super::figures;
use crate::commands::compare::results::Results;
use crate::commands::compare::setting::Setting;
use crate::words::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dimension {
    Preset,
    Side,
    Density,
    File,
}

impl Dimension {
    pub(super) const ALL: [Self; 4] = [Self::Preset, Self::Side, Self::Density, Self::File];

    pub(super) fn swept(all: &[Results]) -> Vec<Self> {
        let varies = |this: &Self| {
            all.iter().any(|other| this.value(&other.setting) != this.value(&all[0].setting))
        };
        Self::ALL.into_iter().filter(varies).collect()
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Preset => lang().preset(),
            Self::Side => lang().side(),
            Self::Density => lang().density(),
            Self::File => lang().file(),
        }
    }

    pub(super) fn value(self, setting: &Setting) -> Option<String> {
        match self {
            Self::Preset => Some(setting.random()?.preset.name().to_owned()),
            Self::Side => Some(figures::side(setting.random()?.side)),
            Self::Density => setting.random()?.density.map(figures::percent),
            Self::File => setting.only_file(lang()),
        }
    }

    /// As in "side 20".
    pub(super) fn describe(self, setting: &Setting) -> Option<String> {
        Some(format!("{} {}", self.name(), self.value(setting)?))
    }
}

/// As in "maze side 63".
pub(super) fn label(dimensions: &[Dimension], setting: &Setting) -> String {
    let part = |dimension: &Dimension| match dimension {
        Dimension::Preset | Dimension::File => dimension.value(setting),
        Dimension::Side | Dimension::Density => dimension.describe(setting),
    };
    dimensions.iter().filter_map(part).collect::<Vec<_>>().join(" ")
}

pub(crate) fn has_value(setting: &Setting, value: &str) -> bool {
    Dimension::ALL.iter().any(|dimension| dimension.value(setting).is_some_and(|it| it == value))
}
