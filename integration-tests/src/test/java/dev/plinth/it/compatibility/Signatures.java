package dev.plinth.it.compatibility;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.classfile.ClassElement;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.MethodTransform;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Copies a jar without its code and private members, which baselining does not read. It is
 * compressed as a whole, since small classes share most of their text. {@code tools/baseline.sh}
 * runs this file alone, so it uses only the JDK.
 */
public final class Signatures {
    private static final ClassTransform STRIP =
            ClassTransform.dropping(Signatures::isPrivate)
                    .andThen(
                            ClassTransform.transformingMethods(
                                    MethodTransform.dropping(part -> part instanceof CodeModel)));

    private Signatures() {}

    /** Takes the jar, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        var classes = ClassFile.of(ClassFile.ConstantPoolSharingOption.NEW_POOL);
        try (var jar = new ZipFile(arguments[0]);
                OutputStream file = Files.newOutputStream(Path.of(arguments[1]));
                var out = new ZipOutputStream(new GZIPOutputStream(file))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (ZipEntry entry : jar.stream().toList()) {
                String name = entry.getName();
                byte[] bytes = jar.getInputStream(entry).readAllBytes();
                if (name.equals(JarFile.MANIFEST_NAME)) {
                    put(out, name, bytes);
                } else if (name.startsWith("dev/") && name.endsWith(".class")) {
                    put(out, name, classes.transformClass(classes.parse(bytes), STRIP));
                }
            }
        }
    }

    private static void put(ZipOutputStream out, String name, byte[] bytes) throws IOException {
        var entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0));
        out.putNextEntry(entry);
        out.write(bytes);
    }

    private static boolean isPrivate(ClassElement member) {
        return switch (member) {
            case MethodModel method -> method.flags().has(AccessFlag.PRIVATE);
            case FieldModel field -> field.flags().has(AccessFlag.PRIVATE);
            default -> false;
        };
    }
}
