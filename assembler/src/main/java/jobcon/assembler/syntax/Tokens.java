package jobcon.assembler.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** The tokens of one line, without its spaces and comment. */
final class Tokens {
    final List<Token> list = new ArrayList<>();
    final @Nullable String comment;

    Tokens(JobconLexer lexer, String text) {
        lexer.setInputStream(CharStreams.fromString(text));
        String remark = null;
        int column = 0;
        while (true) {
            CommonToken token = (CommonToken) lexer.nextToken();
            if (token.getType() == Token.EOF) {
                break;
            }
            // ANTLR counts code points, and columns count chars.
            int end = text.offsetByCodePoints(column, token.getStopIndex() - token.getStartIndex() + 1);
            if (token.getType() == JobconLexer.COMMENT) {
                remark = text.substring(column + 1);
            } else if (token.getType() != JobconLexer.SPACE) {
                token.setText(text.substring(column, end));
                token.setStartIndex(column);
                token.setStopIndex(end - 1);
                list.add(token);
                if (list.size() > Limits.LINE_TOKENS) {
                    break;
                }
            }
            column = end;
        }
        comment = remark;
    }

    static Columns columns(Token first, Token last) {
        return new Columns(first.getStartIndex() + 1, last.getStopIndex() + 1 - first.getStartIndex());
    }

    static Columns columns(Token token) {
        return columns(token, token);
    }

    static Expr.Name<Columns> name(Token token) {
        return new Expr.Name<>(columns(token), token.getText());
    }

    static boolean isTooLong(Token token) {
        return switch (token.getType()) {
            case JobconLexer.NAME, JobconLexer.LOCAL, JobconLexer.DOT_NAME, JobconLexer.NUMBER ->
                token.getText().length() > Limits.WORD_LENGTH;
            default -> false;
        };
    }

    int type(int index) {
        return index >= 0 && index < list.size() ? list.get(index).getType() : Token.EOF;
    }

    String lowerCase(int index) {
        return list.get(index).getText().toLowerCase(Locale.ROOT);
    }

    void retag(int index, int type) {
        ((CommonToken) list.get(index)).setType(type);
    }

    boolean isName(int index) {
        return switch (type(index)) {
            case JobconLexer.NAME, JobconLexer.LOCAL, JobconLexer.REGISTER, JobconLexer.AREA -> true;
            default -> false;
        };
    }

    /** The index of the first token after the labels. */
    int head() {
        int index = 0;
        while (isName(index) && type(index + 1) == JobconLexer.COLON) {
            index += 2;
        }
        return index;
    }

    int countWithoutCommas() {
        int count = 0;
        for (Token token : list) {
            count += token.getType() == JobconLexer.COMMA ? 0 : 1;
        }
        return count;
    }

    /** The tokens as text, with one space wherever there was any. */
    String code() {
        StringBuilder code = new StringBuilder();
        int end = -1;
        for (Token token : list) {
            if (end >= 0 && token.getStartIndex() > end) {
                code.append(' ');
            }
            code.append(token.getType() == JobconLexer.STEP_CLOSE ? "+]" : token.getText());
            end = token.getStopIndex() + 1;
        }
        return code.toString();
    }
}
