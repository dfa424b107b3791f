package jobcon.ide.service.debug;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import jobcon.assembler.dis.DisassemblyListing;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.SourceLine;

/** A cartridge's disassembly, indexed by address. It is slow to build and fast to query. */
public final class IndexedDisassembly {
    private final Cartridge cartridge;
    private final Set<Integer> reached;
    private final DisassemblyListing listing;
    private final NavigableMap<Integer, Integer> rows = new TreeMap<>();

    /** {@code reached} holds addresses that the CPU has run, to which no listed instruction leads. */
    public IndexedDisassembly(Cartridge cartridge, Set<Integer> reached) {
        this.cartridge = cartridge;
        this.reached = Set.copyOf(reached);
        listing = new DisassemblyListing(cartridge, this.reached);
        for (int row = 0; row < lines().size(); row++) {
            rows.put(lines().get(row).address(), row);
        }
    }

    public Cartridge cartridge() {
        return cartridge;
    }

    public Set<Integer> reached() {
        return reached;
    }

    public List<DisassemblyListing.Line> lines() {
        return listing.lines();
    }

    public Optional<Integer> addressOf(String name) {
        return listing.addressOf(name);
    }

    /** The row of the instruction or data that contains an address. */
    public Optional<Integer> rowOf(int address) {
        return Optional.ofNullable(rows.floorEntry(address))
                .map(Map.Entry::getValue)
                .filter(row ->
                        address < lines().get(row).address() + lines().get(row).length());
    }

    /** Whether the CPU is at an address that this listing treats as data. */
    public boolean treatsAsData(int pc) {
        return !reached.contains(pc)
                && rowOf(pc)
                        .map(lines()::get)
                        .filter(line -> line.kind() != DisassemblyListing.Kind.CODE || line.address() != pc)
                        .isPresent();
    }

    public Optional<SourceLine> sourceOf(DisassemblyListing.Line line) {
        return line.length() == 0
                ? Optional.empty()
                : cartridge
                        .debugInfo()
                        .spanAt(line.address())
                        .map(span -> span.origins().get(0));
    }
}
