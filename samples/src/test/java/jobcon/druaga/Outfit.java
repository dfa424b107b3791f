package jobcon.druaga;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What a climber holds who has taken every lasting treasure below a floor. */
final class Outfit {
    private static final Set<Integer> AFTER_A_BALANCE = Set.of(25, 26, 33, 37, 45, 52);
    private static final Set<Integer> AFTER_AN_UNLOCK_POTION = Set.of(18, 31, 48, 49, 54);
    private static final int EXCALIBUR_FLOOR = 45;
    private static final List<String> POCKETS_BY_LAST_WORD = List.of(
            "mattock",
            "sword",
            "gauntlet",
            "armor",
            "shield",
            "helmet",
            "necklace",
            "ring",
            "candle",
            "mace",
            "potion");

    private Outfit() {}

    /** Items by pocket, for {@link Game#onFloor}. */
    static Map<String, String> dueOn(int floor) {
        Map<String, String> gear = new HashMap<>();
        FloorRule.ALL.subList(0, floor - 1).stream()
                .map(FloorRule::treasure)
                .filter(item -> !item.endsWith("POTION") && !item.equals("NOTHING"))
                .forEach(item -> gear.put(pocketOf(item), item));
        if (floor > EXCALIBUR_FLOOR) {
            gear.put("sword", "EXCALIBUR");
        }
        if (!AFTER_A_BALANCE.contains(floor)) {
            gear.remove("balance");
        }
        if (AFTER_AN_UNLOCK_POTION.contains(floor)) {
            gear.put("potion", "UNLOCK_POTION");
        }
        return gear;
    }

    static String pocketOf(String item) {
        String name = item.toLowerCase(Locale.ROOT);
        return switch (item) {
            case "DRAGON_SLAYER", "EXCALIBUR" -> "sword";
            case "LIGHT_BOOK", "GREAT_BOOK" -> "light";
            default ->
                POCKETS_BY_LAST_WORD.stream().filter(name::endsWith).findFirst().orElse(name);
        };
    }
}
