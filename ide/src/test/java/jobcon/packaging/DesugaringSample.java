package jobcon.packaging;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/** Every kind of method reference, conversion and record component. */
final class DesugaringSample implements Supplier<List<Object>> {
    private record Mixed(boolean on, byte small, char letter, long large, float part, double real, String name) {}

    private record Empty() {}

    private interface Named {
        default Supplier<String> name() {
            return () -> secret() + "!";
        }

        private String secret() {
            return "name";
        }
    }

    private long twice(long value) {
        return 2 * value;
    }

    @Override
    public List<Object> get() {
        List<Object> results = new ArrayList<>();
        long wide = 1L << 40;
        double half = 0.5;
        Consumer<Object> dropsResult = results::add;
        dropsResult.accept(((LongSupplier) "four"::length).getAsLong());
        results.add(((Function<Integer, Long>) this::twice).apply(21));
        results.add(((ToDoubleFunction<Character>) Character::charValue).applyAsDouble('a'));
        results.add(((ToIntFunction<List<Integer>>) List::size).applyAsInt(List.of(1, 2)));
        results.add(((ToIntFunction<String>) Map.of("key", 7)::get).applyAsInt("key"));
        results.add(((IntFunction<String>) String::valueOf).apply(3));
        results.add(((IntFunction<Object>) count -> wide + half * count).apply(3));
        results.add(((Supplier<Empty>) Empty::new).get().equals(new Empty()));
        results.add(new Named() {}.name().get());
        List<Mixed> records = List.of(
                new Mixed(true, (byte) -1, 'x', wide, Float.NaN, 0.0, "a"),
                new Mixed(true, (byte) -1, 'x', wide, Float.NaN, 0.0, "a"),
                new Mixed(true, (byte) -1, 'x', wide, Float.NaN, -0.0, "a"),
                new Mixed(false, (byte) -1, 'x', wide, Float.NaN, 0.0, "a"),
                new Mixed(true, (byte) -1, 'x', wide, Float.NaN, 0.0, null));
        for (Mixed each : records) {
            results.add(List.of(each.hashCode(), each.toString(), each.equals(records.get(0)), each.equals(null)));
        }
        return results;
    }
}
