; The pictures. Each sheet keeps to 15 colours, but for the items. In a walker's sheet a row is one creature: two steps
; each facing up, right, down and left.
;
; The files are indexed, with entry 0 transparent. Sheets with the same colours in the same order share a palette, and
; few are left: after changing a colour in one file, see the count in `jobcon asm --report`.

; Text is drawn in colour 1 of a palette.
INK_WHITE = 0
.palette INK_GOLD,  $F8D848
.palette INK_RED,   $F84848
.palette INK_SKY,   $78C8F8
.palette INK_SHADE, $080810

; On the layers, so they come first: a cell reaches only the first 1,023 tiles.
.palette stone_palette, "stonework.png" ; its own, since stonework.asm changes it
.tiles  stonework, "stonework.png", palette = stone_palette      ; see maze/painter.asm
.tiles  logo,      "logo.png"           ; 28 x 6 tiles
.tiles  spire,     "spire.png"          ; 12 x 16 tiles

.tiles  hero_sheet,  "hero.png", size = 16           ; walkers: shield in front, mid-swing, sword out; then 8 of his fall
.tiles  blades,      "blades.png", size = 16             ; for each way: half out, out. Shown 12 pixels ahead of him
.tiles  slimes,      "slimes.png", size = 16             ; rows of 4: at rest, squashed, stretched, in the air
.tiles  magicians,   "magicians.png", size = 16       ; walkers, with "casting" as the second step
.tiles  ghosts,      "ghosts.png", size = 16             ; walkers
.tiles  knights,     "knights.png", size = 16           ; walkers
.tiles  ropers,      "ropers.png", size = 16             ; walkers
.tiles  dragons,     "dragons.png", size = 16           ; walkers, three rows each: head (second step: jaws open), body, tail
.tiles  demon_sheet, "demon.png", size = 32         ; a walker
.tiles  spells,      "spells.png", size = 16             ; walkers
.tiles  breaths,     "breath.png", size = 16            ; a walker
.tiles  flames,      "fire.png", size = 16               ; 4
.tiles  wisps,       "wisps.png", size = 16               ; rows of 4
.tiles  puffs,       "puff.png", size = 16                ; 4
.tiles  props,       "props.png", size = 16
.tiles  people,      "people.png", size = 16             ; two pictures each
.tiles  sun_sheet,   "sun.png", size = 32
.tiles  item_icons,  "items.png", size = 16          ; one for each item, within the middle 12 columns
.palettemap item_palettes, item_icons

; The rows of those sheets, and the pictures of the last two
.enum   GREEN_SLIME_ROW, BLACK_SLIME_ROW, RED_SLIME_ROW, BLUE_SLIME_ROW, DARK_GREEN_SLIME_ROW, DARK_YELLOW_SLIME_ROW
.enum   MAGE_ROW, SORCERER_ROW, DRUID_ROW, WIZARD_ROW
.enum   MAGE_GHOST_ROW, DRUID_GHOST_ROW, WIZARD_GHOST_ROW
.enum   BLUE_KNIGHT_ROW, BLACK_KNIGHT_ROW, MIRROR_KNIGHT_ROW, HYPER_KNIGHT_ROW, RED_KNIGHT_ROW, LIZARDMAN_ROW
.enum   GREEN_ROPER_ROW, RED_ROPER_ROW, BLUE_ROPER_ROW
.enum   GREEN_DRAGON_ROW = 0, SILVER_DRAGON_ROW = 3, BLACK_DRAGON_ROW = 6
.enum   WHITE_SPELL_ROW, RED_SPELL_ROW, BLUE_SPELL_ROW, GREEN_SPELL_ROW
.enum   BLUE_WISP_ROW, RED_WISP_ROW
.enum   KEY_PROP, DOOR_SHUT, DOOR_AJAR, DOOR_OPEN, CHEST_SHUT, CHEST_OPEN, STONE_PROP, GREEN_ROD_PROP, RED_ROD_PROP, BLUE_ROD_PROP
.enum   GODDESS_PICTURE = 0, CAPTIVE_PICTURE = 2, IMPOSTOR_PICTURE = 4

        .include "stonework.asm"
