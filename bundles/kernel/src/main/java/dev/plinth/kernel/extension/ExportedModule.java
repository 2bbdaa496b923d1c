package dev.plinth.kernel.extension;

import com.google.protobuf.Message;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;

/** What one {@link KernelModule} declared. Unchanging once it is built. */
public final class ExportedModule {
    private final String name;
    private final Map<String, Method> methods = new LinkedHashMap<>();
    private final Map<String, Object> constants = new LinkedHashMap<>();
    private final List<String> globals = new ArrayList<>();

    ExportedModule(String name, KernelModule module) {
        this.name = name;
        module.export(new Collector());
    }

    public String name() {
        return name;
    }

    public Map<String, Method> methods() {
        return Collections.unmodifiableMap(methods);
    }

    public Map<String, Object> constants() {
        return Collections.unmodifiableMap(constants);
    }

    public List<String> globals() {
        return Collections.unmodifiableList(globals);
    }

    /**
     * One method.
     *
     * @param holdsClock whether a fixed step waits for its answer
     */
    public record Method(
            Class<?> request,
            boolean holdsClock,
            BiFunction<Scene, Object, CompletionStage<?>> body) {}

    private final class Collector implements Exports {
        @Override
        public <Q> void rpc(String method, Class<Q> request, Handler<Q, Object> handler) {
            add(
                    method,
                    request,
                    false,
                    (scene, argument) ->
                            CompletableFuture.completedStage(handler.handle(scene, argument)));
        }

        @Override
        public <Q> void deferred(
                String method, Class<Q> request, Handler<Q, CompletionStage<?>> handler) {
            add(method, request, false, handler);
        }

        @Override
        public <Q> void io(
                String method, Class<Q> request, Handler<Q, CompletionStage<?>> handler) {
            add(method, request, true, handler);
        }

        @Override
        public void constant(String constant, Object value) {
            requireFree(constant);
            constants.put(constant, value);
        }

        @Override
        public void globals(String source) {
            globals.add(source);
        }

        private <Q> void add(
                String method,
                Class<Q> request,
                boolean holdsClock,
                Handler<Q, CompletionStage<?>> handler) {
            requireFree(method);
            if (request != Map.class && !Message.class.isAssignableFrom(request)) {
                throw new IllegalArgumentException(
                        method
                                + " takes "
                                + request.getName()
                                + ", which is neither Map nor a protobuf message");
            }
            methods.put(
                    method,
                    new Method(
                            request,
                            holdsClock,
                            (scene, argument) -> handler.handle(scene, request.cast(argument))));
        }

        private void requireFree(String member) {
            if (methods.containsKey(member) || constants.containsKey(member)) {
                throw new IllegalArgumentException(
                        "~system/" + name + " exports " + member + " twice");
            }
        }
    }
}
