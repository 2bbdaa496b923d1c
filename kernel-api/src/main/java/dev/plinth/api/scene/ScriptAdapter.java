package dev.plinth.api.scene;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: runs a script of its own in place of a scene's, which that script then hosts.
 * Called on the frame thread.
 */
@ConsumerType
public interface ScriptAdapter {
    /**
     * Starts to obtain the script, without blocking. Frame thread.
     *
     * @return nothing if the scene is not of this adapter's kind. The stage fails with an {@link
     *     IOException} whose message is for the user
     */
    Optional<CompletionStage<Substitute>> adapt(SceneDefinition scene);

    /**
     * A CommonJS script that exports {@code onStart} and {@code onUpdate}.
     *
     * @param file what stack traces call it
     */
    record Substitute(ContentFile file, ByteString code) {}
}
