package jobcon.druaga;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * What the rules say of a floor, kept apart from the game's own table.
 *
 * @param foes a kind for each of them
 */
record FloorRule(int floor, String treasure, List<String> foes) {
    private static final String TABLE = """
             1 | COPPER_MATTOCK | 8 green_slime
             2 | BOOTS          | 5 green_slime, 3 black_slime
             3 | HEALING_POTION | 4 green_slime, 2 blue_knight
             4 | CHIME          | 6 black_slime, mage
             5 | WHITE_SWORD    | 4 green_slime, 5 mage
             6 | SHORT_CANDLE   | 3 sorcerer, 2 black_knight
             7 | SILVER_MATTOCK | 3 red_slime, 3 blue_knight
             8 | POWER_POTION   | 5 black_slime, 4 mage
             9 | DRAIN_POTION   | druid, 3 sorcerer, mage_ghost
            10 | GAUNTLET       | 4 red_slime, 2 black_knight
            11 | TALL_CANDLE    | 3 green_slime, 5 mage
            12 | ARMOR          | 2 black_slime, 2 druid, mage_ghost
            13 | RED_SHIELD     | 5 blue_slime, 2 sorcerer
            14 | DRAGON_POTION  | 4 red_slime, wizard, druid_ghost
            15 | GREEN_NECKLACE | 2 blue_slime, blue_knight, 2 black_knight, green_dragon
            16 | LASTING_CANDLE | 5 mage, mirror_knight
            17 | UNLOCK_POTION  | 2 blue_slime, 2 druid, 2 mage_ghost
            18 | DRAGON_SLAYER  | 3 black_slime, 3 sorcerer, druid_ghost
            19 | LIGHT_BOOK     | 2 red_slime, 3 wizard, green_dragon
            20 | POWER_POTION   | 3 druid, druid_ghost, 4 black_knight
            21 | GREEN_RING     | wizard_ghost, 2 mirror_knight, 2 fast_blue_wisp, slow_blue_wisp
            22 | DRAIN_POTION   | 5 green_slime, 2 sorcerer, green_dragon
            23 | GREAT_BOOK     | 4 blue_slime, 3 wizard
            24 | BALANCE        | 4 mage, 2 mage_ghost, 3 fast_blue_wisp
            25 | NOTHING        | 4 red_slime, wizard, green_roper
            26 | HYPER_GAUNTLET | 4 druid, hyper_knight, green_dragon
            27 | RED_NECKLACE   | 3 blue_knight, 2 mirror_knight, 3 fast_blue_wisp
            28 | DOOR_BOOK      | 3 dark_green_slime, druid_ghost, 2 green_roper
            29 | GOLD_MATTOCK   | false_door, 6 black_slime, 2 wizard_ghost, 2 slow_blue_wisp
            30 | UNLOCK_POTION  | 2 sorcerer, 2 green_roper, 2 hyper_knight, green_dragon
            31 | PEARL          | 3 blue_slime, 4 wizard, 2 slow_blue_wisp
            32 | BALANCE        | 4 dark_green_slime, 2 black_knight, green_dragon
            33 | BLUE_SHIELD    | 2 red_slime, mage, druid_ghost, wizard_ghost, silver_dragon
            34 | KEY_BOOK       | wizard, 2 mirror_knight, 2 slow_blue_wisp
            35 | DRAIN_POTION   | 2 dark_green_slime, 2 druid, 2 green_roper
            36 | BALANCE        | 4 sorcerer, lizardman, silver_dragon
            37 | HYPER_HELMET   | 2 druid_ghost, 2 hyper_knight, 4 red_roper
            38 | GREEN_ROD      | 3 wizard, silver_dragon, 2 slow_blue_wisp
            39 | RED_RING       | 4 blue_slime, 2 mage_ghost, 2 red_knight, slow_red_wisp, fast_red_wisp
            40 | DEATH_POTION   | 2 mage, 3 lizardman, 2 green_roper
            41 | CURE_POTION    | 4 wizard, green_dragon, 3 slow_red_wisp
            42 | SAPPHIRE_MACE  | 2 wizard_ghost, silver_dragon, slow_red_wisp, 2 fast_red_wisp, slow_blue_wisp, 2 fast_blue_wisp
            43 | DRAIN_POTION   | green_slime, black_slime, red_slime, blue_slime, dark_green_slime, dark_yellow_slime
            44 | BALANCE        | druid, mage, sorcerer, wizard, 2 red_knight
            45 | ANTIDOTE       | lizardman, hyper_knight, mirror_knight, black_knight, blue_knight, red_knight, early_chest
            46 | BLUE_NECKLACE  | 2 dark_yellow_slime, 2 druid_ghost, 2 green_roper, black_dragon
            47 | UNLOCK_POTION  | 3 red_roper, slow_red_wisp, fast_red_wisp, slow_blue_wisp, fast_blue_wisp
            48 | RED_ROD        | 5 dark_green_slime, 2 druid_ghost, green_dragon
            49 | DRAIN_POTION   | 3 wizard, 2 hyper_knight, 3 lizardman
            50 | POWER_POTION   | 3 blue_slime, 2 wizard, 2 blue_roper, black_dragon
            51 | BALANCE        | 2 red_slime, 2 sorcerer, green_roper, red_roper, blue_roper
            52 | HYPER_ARMOR    | 2 dark_green_slime, 3 druid, wizard_ghost, silver_dragon, black_dragon
            53 | UNLOCK_POTION  | 2 red_knight, 2 hyper_knight, mirror_knight
            54 | BLUE_RING      | 2 dark_yellow_slime, 3 blue_roper, 3 fast_red_wisp, 3 fast_blue_wisp
            55 | NOTHING        | 5 wizard, 3 lizardman
            56 | NOTHING        | wizard, 6 blue_roper, 3 fast_red_wisp, 3 fast_blue_wisp
            57 | RUBY_MACE      | impostor, 2 druid, blue_knight, black_knight, hyper_knight, lizardman
            58 | BLUE_ROD       | 3 lizardman, red_knight, green_dragon
            59 | NOTHING        | 2 wizard, 2 hyper_knight, demon
            60 | NOTHING        | shrine
            """;

    static final List<FloorRule> ALL = TABLE.lines().map(FloorRule::parse).toList();

    private static FloorRule parse(String line) {
        String[] columns = line.strip().split(" *\\| ");
        List<String> foes = Arrays.stream(columns[2].split(", "))
                .map(foe -> foe.split(" "))
                .map(words -> words.length == 1
                        ? List.of(words[0])
                        : Collections.nCopies(Integer.parseInt(words[0]), words[1]))
                .flatMap(List::stream)
                .toList();
        return new FloorRule(Integer.parseInt(columns[0]), columns[1], foes);
    }

    @Override
    public String toString() {
        return "floor " + floor;
    }
}
