package jobcon.cli;

import java.nio.file.Path;
import jobcon.assembler.dis.Disassembler;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code jobcon dis}: disassembles a cartridge. */
@Command(name = "dis", description = "Print source that assembles to the same program as a cartridge.")
final class DisSubcommand implements Subcommand {
    @Parameters(paramLabel = "CART", description = "A cartridge.")
    Path cartridge;

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        terminal.out().print(Disassembler.disassemble(CartridgeFile.read(cartridge)));
        return ExitStatus.SUCCESS;
    }
}
