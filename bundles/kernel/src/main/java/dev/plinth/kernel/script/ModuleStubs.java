package dev.plinth.kernel.script;

import dev.plinth.kernel.extension.ExportedModule;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.protocol.ProtocolModules;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What {@code require} gives a script. */
final class ModuleStubs {
    private static final Pattern PROTOCOL_NAME = Pattern.compile("[A-Za-z]{1,64}");

    private ModuleStubs() {}

    /**
     * A protocol module has all its methods even while no bundle provides them; null for no module.
     */
    static @Nullable Map<String, Object> describe(String name, Extensions extensions) {
        Optional<ExportedModule> installed = extensions.module(name).map(Extension::service);
        Optional<List<String>> specified =
                PROTOCOL_NAME.matcher(name).matches()
                        ? ProtocolModules.methodsOf(name)
                        : Optional.empty();
        if (installed.isEmpty() && specified.isEmpty()) {
            return null;
        }
        var methods = new LinkedHashSet<>(specified.orElse(List.of()));
        installed.ifPresent(module -> methods.addAll(module.methods().keySet()));
        return Map.of(
                "methods",
                methods,
                "constants",
                installed.map(ExportedModule::constants).orElse(Map.of()));
    }
}
