#!/usr/bin/env bash
# Cuts the Hangul that pictures need out of Noto Sans CJK. Run it after changing a drawn phrase.
# On Debian it needs the packages fonts-noto-cjk and fonttools. NOTO names another folder of fonts.
set -euo pipefail
cd "$(dirname "$0")"

noto=${NOTO:-/usr/share/fonts/opentype/noto}
words=../../../support/words/src
korean_face=1
phrases=("$words"/{catalogue,counts,korean,libraries/{difference,ladder,legend,pictures}}.rs
    ../../../cli/src/words/drawn.rs)
hangul=$(LC_ALL=C.UTF-8 grep -ohP '\p{Hangul}' "${phrases[@]}" | LC_ALL=C sort -u | tr -d '\n')

for weight in Regular Bold; do
    fonttools subset "$noto/NotoSansCJK-$weight.ttc" --font-number=$korean_face --text="$hangul" \
        --layout-features= --no-hinting --desubroutinize --name-IDs=0,13,14 \
        --drop-tables+=BASE,GDEF,GPOS,GSUB,VORG,vhea,vmtx --output-file="hangul-${weight,,}.otf"
done
