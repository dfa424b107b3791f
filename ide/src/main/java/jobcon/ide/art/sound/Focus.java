package jobcon.ide.art.sound;

import java.util.Optional;
import jobcon.assembler.asset.mml.Definition;
import jobcon.assembler.asset.mml.Mistake;

/**
 * The tune, effect, wave or envelope at the caret of an MML file.
 *
 * @param piece the sound to play; on a definition's line, a sample of that wave or envelope
 * @param cue the tick at which playback starts
 * @param definition the wave or envelope to edit
 * @param hint the message to show when there is nothing to play
 */
record Focus(Optional<Piece> piece, boolean isSample, long cue, Optional<Definition> definition, String hint) {
    static final Focus NOTHING = hint("");

    static Focus at(Songbook book, int line, int column) {
        Optional<Definition> defined = book.definitionOn(line);
        if (defined.isPresent()) {
            return new Focus(defined.map(book::sampleOf), true, 0, defined, "");
        }
        Optional<Piece> piece = book.pieceAt(line);
        Optional<Mistake> error = book.errorOn(line);
        if (error.isEmpty() && piece.filter(Piece::isPlayable).isPresent()) {
            return new Focus(piece, false, piece.get().cue(line, column), book.definitionUsedAt(line, column), "");
        }
        return hint(error.or(() -> book.errorFrom(
                        piece.map(broken -> broken.score().at().line()).orElse(1)))
                .map(mistake -> "Line " + mistake.at().line() + ": " + mistake.text())
                .orElse("No sounds yet.\nStart an effect with New, or type a line such as: tune theme"));
    }

    private static Focus hint(String text) {
        return new Focus(Optional.empty(), false, 0, Optional.empty(), text);
    }

    /** The effect at the caret, if any, for the Vary button. */
    Optional<Piece> effect() {
        return piece.filter(found -> !isSample && !found.isTune());
    }
}
