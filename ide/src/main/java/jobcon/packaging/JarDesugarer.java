package jobcon.packaging;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Rewrites a jar so that a class-data archive can hold all of its code. The JVM otherwise links each lambda and each
 * record's {@code equals} and {@code hashCode} at its first use, in every process.
 */
public final class JarDesugarer {
    private static final String CLASS = ".class";

    private JarDesugarer() {}

    /** Takes the path of a jar, and replaces that jar. */
    public static void main(String[] arguments) throws IOException {
        Path jar = Path.of(arguments[0]);
        Map<String, byte[]> entries = read(jar);
        desugar(entries);
        Path rewritten = jar.resolveSibling(jar.getFileName() + ".part");
        write(entries, rewritten);
        Files.move(rewritten, jar, StandardCopyOption.REPLACE_EXISTING);
    }

    /** Changes and adds to the files of a jar, which are given by name. */
    static void desugar(Map<String, byte[]> entries) {
        Map<String, ClassNode> classes = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            if (entry.getKey().endsWith(CLASS) && entry.getKey().startsWith("jobcon/")) {
                ClassNode type = parse(entry.getValue());
                classes.put(type.name, type);
            } else if (entry.getKey().endsWith(CLASS) && entry.getKey().startsWith("picocli/")) {
                entry.setValue(withStackMaps(entry.getValue()));
            }
        }
        classes.values().forEach(RecordDesugarer::desugar);
        LambdaDesugarer.desugar(classes);
        for (ClassNode type : classes.values()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            entries.put(type.name + CLASS, writer.toByteArray());
        }
    }

    /** Picocli is compiled for Java 5. An archive holds a class as verified only if it has stack maps. */
    private static byte[] withStackMaps(byte[] classFile) {
        ClassNode type = parse(classFile);
        type.version = Math.max(type.version, Opcodes.V1_7);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static ClassNode parse(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        return type;
    }

    private static Map<String, byte[]> read(Path jar) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream content = zip.getInputStream(entry)) {
                    entries.put(entry.getName(), content.readAllBytes());
                }
            }
        }
        return entries;
    }

    private static void write(Map<String, byte[]> entries, Path jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
    }
}
