package jobcon.vm.av;

import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;

/** One of the two scrolling tile layers: its address and its registers. */
record TileLayer(
        int cells,
        IoRegister x,
        IoRegister y,
        IoRegister base,
        IoRegister lines,
        IoRegister mode,
        IoRegister spare,
        IoRegister spareRow,
        IoRegister spareWidth,
        IoRegister banks,
        IoRegister remap) {
    static final TileLayer BACK = new TileLayer(
            MemoryMap.LAYER0,
            IoRegister.LAYER0_X,
            IoRegister.LAYER0_Y,
            IoRegister.LAYER0_BASE,
            IoRegister.LAYER0_LINES,
            IoRegister.LAYER0_MODE,
            IoRegister.LAYER0_SPARE,
            IoRegister.LAYER0_SPARE_ROW,
            IoRegister.LAYER0_SPARE_WIDTH,
            IoRegister.LAYER0_BANKS,
            IoRegister.LAYER0_REMAP);
    static final TileLayer FRONT = new TileLayer(
            MemoryMap.LAYER1,
            IoRegister.LAYER1_X,
            IoRegister.LAYER1_Y,
            IoRegister.LAYER1_BASE,
            IoRegister.LAYER1_LINES,
            IoRegister.LAYER1_MODE,
            IoRegister.LAYER1_SPARE,
            IoRegister.LAYER1_SPARE_ROW,
            IoRegister.LAYER1_SPARE_WIDTH,
            IoRegister.LAYER1_BANKS,
            IoRegister.LAYER1_REMAP);
}
