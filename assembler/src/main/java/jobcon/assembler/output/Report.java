package jobcon.assembler.output;

import java.util.Locale;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.syntax.Limits;
import jobcon.spec.cart.Graphics;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Video;

/** How much of each memory a program takes, and what its jobs are. */
public final class Report {
    private Report() {}

    public static String of(LaidOut program) {
        Graphics graphics = program.unit().graphics;
        int tiles = graphics.tiles().stream()
                .mapToInt(run -> run.pixels().length() / Video.TILE_BYTES)
                .sum();
        return use("ROM", program.romBytes(), MemoryMap.ROM_SIZE, "bytes")
                + use("RAM", variableBytes(program, false), MemoryMap.RAM_SIZE, "bytes")
                + use("saved", variableBytes(program, true), MemoryMap.SAVED_SIZE, "bytes")
                + use("data ROM", program.dataRomBytes(), MemoryMap.DATA_ROM_SIZE, "bytes")
                + use("tiles", tiles, Video.TILES, "")
                + use("palettes", graphics.palettes().size(), Video.PALETTES, "")
                + jobs(program);
    }

    private static int variableBytes(LaidOut program, boolean saved) {
        return program.variables().stream()
                .filter(variable -> (variable.address() >= MemoryMap.SAVED) == saved)
                .mapToInt(variable -> variable.type().bytes())
                .sum();
    }

    private static String use(String memory, int used, int size, String unit) {
        return String.format(
                Locale.ROOT,
                "%-8s  %,9d of %,9d %-5s  %3d%%\n",
                memory,
                used,
                size,
                unit,
                Math.round(100.0 * used / size));
    }

    private static String jobs(LaidOut program) {
        if (program.kinds().isEmpty()) {
            return "";
        }
        int width = program.kinds().keySet().stream()
                .mapToInt(job -> job.name().length())
                .reduce("job".length(), Math::max);
        String row = "%3s  %-" + width + "s  %-8s  %7s  %5s  %9s  %6s\n";
        StringBuilder out = new StringBuilder("\n");
        out.append(String.format(Locale.ROOT, row, "id", "job", "class", "sprites", "group", "work area", "ROM"));
        program.kinds()
                .forEach((job, kind) -> out.append(String.format(
                        Locale.ROOT,
                        row,
                        kind.id(),
                        job.name(),
                        kind.resident() ? "resident" : "sprite",
                        kind.resident() ? "-" : kind.sprites(),
                        String.format(Locale.ROOT, "$%02X", kind.group()),
                        kind.resident() ? "-" : program.workArea(job).bytes() + " of " + MemoryMap.WORK_AREA_SIZE,
                        Limits.grouped(job.section.length))));
        return out.toString();
    }
}
