package jobcon.vm.history.edit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.spec.debuginfo.AssetLayout.TileMap;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.Machine;

/**
 * The map that {@code std/map.asm} is showing on layer 0, read from the library's variables. Unlike a search of the
 * layer, this also finds an empty map.
 *
 * @param address of the map's cells, in the data ROM or else in the address space
 * @param column the first map column that is on the layer
 */
record LibraryMapState(boolean inDataRom, int address, int width, int height, int column, int row) {
    private static final List<String> NAMES =
            List.of("_map_in_data", "_map_block", "_map_cells", "map_width", "map_height", "_view_column", "_view_row");

    /** Empty if the game has no such map, or uses the layer itself as its map. */
    static Optional<LibraryMapState> in(Machine machine) {
        Map<String, Integer> values = new HashMap<>();
        for (VariableInfo variable : machine.cartridge().debugInfo().variables()) {
            int at = variable.address();
            if (NAMES.contains(variable.name())) {
                values.put(variable.name(), variable.type().bytes() == 1 ? machine.peek(at) : machine.peekWord(at));
            }
        }
        boolean inDataRom = values.getOrDefault("_map_in_data", 0) != 0;
        int block = inDataRom ? values.getOrDefault("_map_block", 0) * MemoryMap.DATA_BLOCK_UNIT : 0;
        return Optional.of(new LibraryMapState(
                        inDataRom,
                        block + values.getOrDefault("_map_cells", 0),
                        values.getOrDefault("map_width", 0),
                        values.getOrDefault("map_height", 0),
                        values.getOrDefault("_view_column", 0),
                        values.getOrDefault("_view_row", 0)))
                .filter(map -> values.size() == NAMES.size() && map.width() > 0)
                .filter(map -> inDataRom || map.address() != MemoryMap.LAYER0);
    }

    boolean is(TileMap map) {
        return map.inDataRom() == inDataRom && map.address() == address && hasSizeOf(map);
    }

    /** Whether the map on show is a writable copy in RAM that could have come from the given map. */
    boolean mayBeCopyOf(TileMap map) {
        return !inDataRom && address + 2 * width * height <= MemoryMap.RAM_SIZE && hasSizeOf(map);
    }

    private boolean hasSizeOf(TileMap map) {
        return map.width() == width && map.height() == height;
    }
}
