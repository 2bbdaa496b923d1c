package dev.plinth.protocol;

import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.MethodDescriptor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code ~system} modules that the protocol defines, whether or not a bundle provides them. */
public final class ProtocolModules {
    private static final String PACKAGE = "decentraland.kernel.apis.";

    private ProtocolModules() {}

    /** Returns a module's methods as scripts spell them, or nothing if the protocol lacks it. */
    public static Optional<List<String>> methodsOf(String module) {
        // protoc names a file's class after the file, and adds a suffix where a type has that name.
        return Stream.of(module, module + "OuterClass")
                .flatMap(className -> descriptorOf(className).stream())
                .flatMap(file -> file.getServices().stream())
                .filter(service -> service.getName().equals(module + "Service"))
                .findFirst()
                .map(service -> service.getMethods().stream().map(ProtocolModules::spell).toList());
    }

    private static Optional<FileDescriptor> descriptorOf(String className) {
        try {
            Object descriptor =
                    Class.forName(PACKAGE + className).getMethod("getDescriptor").invoke(null);
            return descriptor instanceof FileDescriptor file ? Optional.of(file) : Optional.empty();
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }

    private static String spell(MethodDescriptor method) {
        String name = method.getName();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
