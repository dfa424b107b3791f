package jobcon.assembler.asset.mml;

import jobcon.assembler.source.Location;

/**
 * A wave or envelope as an MML file writes it.
 *
 * @param levels the text after its name, up to any comment
 */
public record Definition(String name, Location levels, Instrument instrument) {}
