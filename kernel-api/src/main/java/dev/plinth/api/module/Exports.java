package dev.plinth.api.module;

import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import dev.plinth.api.scene.Scene;
import java.util.LinkedHashMap;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The members of a module.
 *
 * <p>A request type is a generated protobuf class, or {@code Map.class} for the script's argument
 * as plain data. An answer is a protobuf message or plain data. Plain data is null, {@code
 * Boolean}, {@code Number}, {@code String}, {@code ByteString}, and lists and string-keyed maps of
 * those.
 *
 * <p>Handlers run on script threads, several at once, and never block. To refuse a call, throw or
 * complete with a {@link Rejection}. Any other exception is a fault of the bundle.
 */
@ProviderType
public interface Exports {
    /** A method that answers at once. */
    <Q> void rpc(String name, Class<Q> request, Handler<Q, Object> handler);

    /** A method whose answer waits for frames or for events. Time passes meanwhile. */
    <Q> void deferred(String name, Class<Q> request, Handler<Q, CompletionStage<?>> handler);

    /**
     * A method whose answer waits for a file or the network, and always comes. Under a fixed step
     * the clock stands still meanwhile, and such answers arrive in the order asked.
     */
    <Q> void io(String name, Class<Q> request, Handler<Q, CompletionStage<?>> handler);

    /** A member that is plain data. */
    void constant(String name, Object value);

    /**
     * A protobuf enum under its own name, as TypeScript compiles one: names to numbers, and back.
     */
    default void enumeration(EnumDescriptor type) {
        var members = new LinkedHashMap<String, Object>();
        for (EnumValueDescriptor value : type.getValues()) {
            members.put(value.getName(), value.getNumber());
            members.put(Integer.toString(value.getNumber()), value.getName());
        }
        members.put("UNRECOGNIZED", -1);
        members.put("-1", "UNRECOGNIZED");
        constant(type.getName(), members);
    }

    /**
     * A CommonJS script that runs before each scene's own, to define globals. A scene keeps the
     * version that it started with, while the methods that the script calls are swapped as usual.
     */
    void globals(String source);

    /** One method's behaviour. */
    @FunctionalInterface
    @ConsumerType
    interface Handler<Q, R> {
        /** Answers one call of the scene's script. The request is untrusted. */
        R handle(Scene scene, Q request);
    }
}
