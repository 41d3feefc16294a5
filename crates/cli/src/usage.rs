//! `--help` and usage errors. Clap's own words are in English only, so they are replaced here.

use std::error::Error as _;

use anyhow::anyhow;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, Parser};

use crate::words::*;

/// Exits if help or the version was asked for.
pub(crate) fn parse<P: Parser>() -> anyhow::Result<P> {
    // A Windows shell leaves a pattern such as `*.in` for the program to expand.
    let error = match P::try_parse_from(wild::args_os()) {
        Ok(parsed) => return Ok(parsed),
        Err(error) => error,
    };
    match error.kind() {
        ErrorKind::DisplayVersion => error.exit(),
        // Rewording the help takes time, so the command line is parsed again only when it is needed.
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let mut command = P::command();
            command.build();
            reworded(command).try_get_matches().err().unwrap_or(error).exit()
        }
        _ => {
            let (heading, usage) = (lang().usage_heading(), usage_line(P::command()));
            Err(anyhow!("{}\n\n{heading}: {usage}\n\n{}", describe(&error), lang().try_help()))
        }
    }
}

/// That of the first command which the arguments name. Clap gives none with a bad value.
fn usage_line(mut command: Command) -> String {
    command.build();
    let named = wild::args_os().skip(1).find_map(|word| command.find_subcommand(word).cloned());
    let usage = named.unwrap_or(command).render_usage().to_string();
    usage.trim_start_matches("Usage: ").to_owned()
}

/// What follows the flags in a command's help.
pub(crate) fn examples(lines: &[&str]) -> String {
    format!("{}:\n  {}", lang().examples_heading(), lines.join("\n  "))
}

pub(crate) fn details_and_examples(details: &str, lines: &[&str]) -> String {
    format!("{details}\n\n{}", examples(lines))
}

fn reworded(command: Command) -> Command {
    let is_help = command.get_name() == "help";
    let command = if is_help { command.about(lang().help_command()) } else { command };
    let (bold, heading) = (command.get_styles().get_usage(), lang().usage_heading());
    let mut template = format!("{{about}}\n\n{bold}{heading}:{bold:#} {{usage}}");
    for (heading, tag, is_used) in [
        (lang().commands_heading(), "{subcommands}", command.has_subcommands() && !is_help),
        (lang().arguments_heading(), "{positionals}", command.get_positionals().count() > 0),
        (lang().options_heading(), "{options}", !is_help),
    ] {
        template.extend(is_used.then(|| format!("\n\n{bold}{heading}:{bold:#}\n{tag}")));
    }
    let command = command.help_template(template + "{after-help}");
    command.mut_args(reworded_argument).mut_subcommands(reworded)
}

fn reworded_argument(argument: Arg) -> Arg {
    let argument = match argument.get_id().as_str() {
        "help" => argument.help(lang().print_help()),
        "version" => argument.help(lang().print_version()),
        _ => argument,
    };
    if !argument.get_action().takes_values() {
        return argument;
    }
    let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();
    if let [default] = argument.get_default_values() {
        help = lang().default_is(help, default.display());
    }
    let values = argument.get_possible_values();
    if !values.is_empty() && !argument.is_hide_possible_values_set() {
        let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        help = lang().values_are(help, names.join(", "));
    }
    argument.help(help).hide_default_value(true).hide_possible_values(true)
}

fn describe(error: &clap::Error) -> String {
    let lang = lang();
    let context = |kind| error.get(kind).map(ContextValue::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let mut text = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            lang.unknown_command(context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => lang.no_command().into(),
        ErrorKind::UnknownArgument => lang.unexpected_argument(argument),
        ErrorKind::MissingRequiredArgument => lang.is_required(argument),
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            prior if prior == argument => lang.given_twice(argument),
            prior => lang.conflicts_with(argument, prior),
        },
        ErrorKind::InvalidUtf8 => lang.not_utf8().into(),
        _ if value.is_empty() => lang.value_is_missing(argument),
        _ => lang.invalid_value(value, argument),
    };
    if let Some(cause) = error.source() {
        text += &format!(": {cause}");
    }
    let values = context(ContextKind::ValidValue);
    if !values.is_empty() {
        text = lang.values_are(text, values);
    }
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    for names in suggestions.map(context).into_iter().filter(|names| !names.is_empty()) {
        text += &format!("\n{}", lang.did_you_mean(names));
    }
    text
}
