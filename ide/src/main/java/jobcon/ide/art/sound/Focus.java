package jobcon.ide.art.sound;

import java.util.Optional;
import jobcon.assembler.asset.mml.Definition;
import jobcon.assembler.asset.mml.Mistake;

/**
 * What a caret is on.
 *
 * @param piece what would be played: on a definition's own line, a sample of it
 * @param cue the tick from which it would be played
 * @param definition the wave or envelope to draw on
 * @param hint why there is nothing to play, if there is not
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

    /** The effect that may be varied. */
    Optional<Piece> effect() {
        return piece.filter(found -> !isSample && !found.isTune());
    }
}
