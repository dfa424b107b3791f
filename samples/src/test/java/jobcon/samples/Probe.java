package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Set;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.SpriteField;

/**
 * A sprite job that runs one use of a library proc or macro on demand, with chosen registers. A run fails if it changes
 * a register that the header does not list. A macro can be given the label {@code @else}: C then says whether it went there.
 */
final class Probe {
    private static final String PROGRAM = """
            %s
            .var reg_d: word
            .var reg_x: word
            .var reg_y: word
            .var reg_f: byte
            .var asked: byte
            .job probe, sprite
            %s
            @idle:  yield
                    test [asked]
                    beq @idle
                    mov d, [reg_d]
                    mov x, [reg_x]
                    mov y, [reg_y]
                    mov f, 0
                    %s
                    jmp @done
            @else:  sec
            @done:  mov [reg_f], f
                    mov [reg_d], d
                    mov [reg_x], x
                    mov [reg_y], y
                    mov [asked], 0
                    jmp @idle
            .end
            .main
                    spawn probe
            @frame: wait
                    dispatch
                    jmp @frame
            .end
            """;
    private static final int ANY = 0x5AC3;
    private static final int ZERO_FLAG = 4;

    private final Play play;
    private final Play.Job job;
    private final String statement;
    private final Set<Register> mayChange;

    /** The registers after a run. {@code d}, {@code x} and {@code y} are signed. */
    record Result(int d, int x, int y, boolean carry, boolean zero) {
        int a() {
            return d >> 8 & 0xFF;
        }

        int b() {
            return d & 0xFF;
        }
    }

    /** {@code declarations} stand at top level, and {@code start} opens the job. */
    Probe(String file, String declarations, String start, String statement) {
        this.statement = statement;
        String use = statement.contains("@else") ? statement + "\nclc" : statement;
        play = Play.text(PROGRAM.formatted(Library.include(file) + declarations, start, use))
                .frames(3);
        job = play.job("probe");
        String name = statement.replaceFirst("^call ", "").split(" ", 2)[0];
        mayChange = Library.changes(Library.WHOLE.symbols().find(name).orElseThrow());
    }

    Probe(String file, String statement) {
        this(file, "", "", statement);
    }

    Play play() {
        return play;
    }

    Play.Job job() {
        return job;
    }

    /** Sets a field of the job's work area. */
    Probe set(String field, int value) {
        NamedPlace.find(job.kind().fields(), JobSlots.workArea(job.slot()), field)
                .write(play.machine(), value);
        return this;
    }

    Probe set(SpriteField field, int value) {
        new NamedPlace(JobSlots.sprite(job.slot()) + field.offset(), field.size()).write(play.machine(), value);
        return this;
    }

    Probe at(int x, int y) {
        return set(SpriteField.X, x).set(SpriteField.Y, y);
    }

    /** Sets a word of memory. */
    Probe poke(int address, int word) {
        new NamedPlace(address, OperandSize.WORD).write(play.machine(), word);
        return this;
    }

    Result run() {
        return run(ANY, ANY, ANY);
    }

    Result withD(int d) {
        return run(d, ANY, ANY);
    }

    Result withXy(int x, int y) {
        return run(ANY, x, y);
    }

    Result run(int d, int x, int y) {
        play.set("reg_d", d).set("reg_x", x).set("reg_y", y).set("asked", 1).until(now -> now.value("asked") == 0, 5);
        int flags = play.value("reg_f");
        Result result = new Result(
                (short) play.value("reg_d"),
                (short) play.value("reg_x"),
                (short) play.value("reg_y"),
                (flags & 1) != 0,
                (flags & ZERO_FLAG) != 0);
        Set<Register> changed = EnumSet.noneOf(Register.class);
        note(changed, Register.A, result.a() != (d >> 8 & 0xFF));
        note(changed, Register.B, result.b() != (d & 0xFF));
        note(changed, Register.X, result.x() != (short) x);
        note(changed, Register.Y, result.y() != (short) y);
        assertThat(changed).as("registers that %s changed", statement).isSubsetOf(mayChange);
        return result;
    }

    private static void note(Set<Register> changed, Register register, boolean differs) {
        if (differs) {
            changed.add(register);
        }
    }
}
