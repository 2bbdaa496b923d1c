package dev.plinth.it.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.it.Checkout;
import dev.plinth.protocol.ProtocolModules;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.osgi.framework.InvalidSyntaxException;

/** Holds the shipped bundles and the table in docs/modules.md to the protocol. */
class ProtocolCoverageTest {
    private static final Pattern DECLARED = Pattern.compile("declare module \"~system/(\\w+)\"");
    private static final Pattern ROW =
            Pattern.compile(
                    "^\\| `(\\w+\\.\\w+)` \\|.*\\| `(\\w+)\\.(\\w+)` \\|$", Pattern.MULTILINE);

    @Test
    void shippedBundlesExportEveryMethodOfTheProtocol() throws IOException, InvalidSyntaxException {
        var exported = new ArrayList<String>();
        try (var engine = TestEngine.headless()) {
            for (var reference : engine.context().getServiceReferences(KernelModule.class, null)) {
                engine.context()
                        .getService(reference)
                        .export(
                                new Methods(
                                        reference.getProperty(ModuleName.PROPERTY) + ".",
                                        exported));
            }
        }

        assertThat(exported).containsAll(protocolMethods());
    }

    @Test
    void theManualListsEveryMethodOnce() throws IOException {
        assertThat(rows().map(row -> row.group(1)))
                .containsExactlyInAnyOrderElementsOf(protocolMethods());
    }

    @Test
    void everyTestThatTheManualNamesExists() throws IOException {
        var sources = new HashMap<String, String>();
        try (Stream<Path> files =
                Files.walk(Checkout.root().resolve("integration-tests/src/test/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.merge(
                        file.getFileName().toString(), Files.readString(file), String::concat);
            }
        }

        assertThat(
                        rows().filter(
                                        row ->
                                                !declaresTest(
                                                        sources.getOrDefault(
                                                                row.group(2) + ".java", ""),
                                                        row.group(3)))
                                .map(row -> row.group(2) + "." + row.group(3)))
                .isEmpty();
    }

    private static boolean declaresTest(String source, String method) {
        // No other method may lie between the annotation and this one.
        String test = "(?s)@(Test|ParameterizedTest)\\b(?:(?!\\bvoid ).)*+void " + method + "\\(";
        return Pattern.compile(test).matcher(source).find();
    }

    private static Stream<MatchResult> rows() throws IOException {
        return ROW.matcher(Files.readString(Checkout.root().resolve("docs/modules.md"))).results();
    }

    /**
     * The SDK's typings say which modules a scene can import, and the protocol what their methods
     * are.
     */
    private static List<String> protocolMethods() throws IOException {
        List<String> methods =
                DECLARED.matcher(
                                Files.readString(
                                        Checkout.root()
                                                .resolve("node_modules/@dcl/js-runtime/apis.d.ts")))
                        .results()
                        .map(declared -> declared.group(1))
                        .flatMap(
                                module ->
                                        ProtocolModules.methodsOf(module).orElseThrow().stream()
                                                .map(method -> module + "." + method))
                        .toList();
        assertThat(methods).as("the count that the manual states").hasSize(59);
        return methods;
    }

    private record Methods(String prefix, List<String> names) implements Exports {
        @Override
        public <Q> void rpc(String name, Class<Q> request, Handler<Q, Object> handler) {
            names.add(prefix + name);
        }

        @Override
        public <Q> void deferred(
                String name, Class<Q> request, Handler<Q, CompletionStage<?>> handler) {
            names.add(prefix + name);
        }

        @Override
        public <Q> void io(String name, Class<Q> request, Handler<Q, CompletionStage<?>> handler) {
            names.add(prefix + name);
        }

        @Override
        public void constant(String name, Object value) {}

        @Override
        public void globals(String source) {}
    }
}
