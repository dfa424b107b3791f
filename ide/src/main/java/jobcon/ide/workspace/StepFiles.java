package jobcon.ide.workspace;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.spec.cart.Bytes;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;

/** What a step of the tutorial needs besides the main source, which the reader types. */
public record StepFiles(BundledSamples samples, String step) {
    public Set<String> names() {
        return filesOf(step).keySet();
    }

    /**
     * Adds those that a project lacks, replacing none, and says what it did. Where the step has changed a file that the
     * project has, the new one goes beside it under the step's number.
     */
    public String addTo(Path folder) throws FileException {
        List<String> added = new ArrayList<>();
        List<String> beside = new ArrayList<>();
        for (Map.Entry<String, Bytes> file : filesOf(step).entrySet()) {
            String name = file.getKey();
            Bytes contents = file.getValue();
            if (addIfMissing(folder.resolve(name), contents)) {
                added.add(name);
            } else if (isOutOfDate(folder.resolve(name), name, contents)) {
                String numbered = name.replaceFirst("(\\.[^./]*)?$", "-" + step.replaceAll("^\\D*|-.*", "") + "$1");
                addIfMissing(folder.resolve(numbered), contents);
                beside.add("Your " + name + " is kept; this step's is " + numbered + ".");
            }
        }
        if (!added.isEmpty()) {
            beside.add(0, "Added " + String.join(", ", added) + ".");
        }
        return beside.isEmpty() ? "The project has all of this step's files already." : String.join(" ", beside);
    }

    /** It is an earlier step's, or this step brings a new one. Otherwise it differs only by the reader's own work. */
    private boolean isOutOfDate(Path file, String name, Bytes contents) throws FileException {
        Bytes theirs = Bytes.of(UserFile.read(file));
        List<Bytes> earlier = samples.steps().subList(0, samples.steps().indexOf(step)).stream()
                .map(this::filesOf)
                .filter(files -> files.containsKey(name))
                .map(files -> files.get(name))
                .toList();
        boolean isNew = earlier.isEmpty() || !earlier.get(earlier.size() - 1).equals(contents);
        return !theirs.equals(contents) && (isNew || earlier.contains(theirs));
    }

    private Map<String, Bytes> filesOf(String sample) {
        Map<String, Bytes> files = samples.projectFiles(sample);
        files.remove(GamePaths.MAIN_SOURCE);
        return files;
    }

    private static boolean addIfMissing(Path file, Bytes contents) throws FileException {
        boolean missing = !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
        if (missing) {
            UserFile.writeWithFolders(file, contents.toArray());
        }
        return missing;
    }
}
