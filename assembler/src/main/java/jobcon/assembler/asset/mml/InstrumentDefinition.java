package jobcon.assembler.asset.mml;

import jobcon.assembler.source.Location;

/**
 * A wave or envelope defined in an MML file.
 *
 * @param levels the location of the text after the name, up to any comment
 */
public record InstrumentDefinition(String name, Location levels, Instrument instrument) {}
