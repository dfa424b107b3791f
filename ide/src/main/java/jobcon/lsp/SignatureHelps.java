package jobcon.lsp;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;

/** Translates the signature of a call. */
final class SignatureHelps {
    private static final String SEPARATOR = ", ";

    private SignatureHelps() {}

    static SignatureHelp of(jobcon.ide.service.language.SignatureHelp help, ClientFeatures client) {
        SignatureInformation signature =
                new SignatureInformation((help.name() + " " + String.join(SEPARATOR, help.parameters())).strip());
        List<ParameterInformation> parameters = new ArrayList<>();
        int start = help.name().length() + 1;
        for (String text : help.parameters()) {
            ParameterInformation parameter = new ParameterInformation(text);
            if (client.parameterOffsets()) {
                parameter.setLabel(Tuple.two(start, start + text.length()));
            }
            parameters.add(parameter);
            start += text.length() + SEPARATOR.length();
        }
        signature.setParameters(parameters);
        if (client.signatureMarkup() == Markup.PLAIN) {
            signature.setDocumentation(help.documentation());
        } else {
            signature.setDocumentation(Markup.MARKDOWN.ofComment(help.documentation()));
        }
        return new SignatureHelp(
                List.of(signature), 0, help.active().isPresent() ? help.active().getAsInt() : null);
    }
}
