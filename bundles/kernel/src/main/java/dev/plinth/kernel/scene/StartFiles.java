package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.ScriptAdapter;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.script.SceneScript;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** What a run needs before its script can start. */
record StartFiles(SceneScript script, ByteString preload) {
    static final String PRELOAD = "main.crdt";

    /** Frame thread only. */
    static CompletableFuture<StartFiles> read(
            SceneDefinition definition, SceneFiles files, Extensions extensions) {
        // Asked for even if there is none, so that a reload notices when there is one.
        CompletableFuture<ByteString> preload = files.read(PRELOAD);
        if (definition.content().find(PRELOAD).isEmpty()) {
            preload = CompletableFuture.completedFuture(ByteString.EMPTY);
        }
        return CompletableFuture.completedFuture(definition)
                .thenCompose(
                        _ ->
                                substitute(definition, extensions)
                                        .orElseGet(() -> own(definition, files)))
                .thenCombine(preload, StartFiles::new);
    }

    private static Optional<CompletionStage<SceneScript>> substitute(
            SceneDefinition definition, Extensions extensions) {
        return extensions.of(ScriptAdapter.class).stream()
                .flatMap(adapter -> adapter.service().adapt(definition).stream())
                .findFirst()
                .map(
                        stage ->
                                stage.thenApply(
                                        found ->
                                                new SceneScript(
                                                        found.file(),
                                                        found.code(),
                                                        ByteString.EMPTY)));
    }

    private static CompletionStage<SceneScript> own(SceneDefinition definition, SceneFiles files) {
        SceneContent content = definition.content();
        String main = definition.manifest().main();
        CompletableFuture<ByteString> code = files.read(main);
        CompletableFuture<ByteString> map =
                content.find(main + ".map")
                        .map(file -> files.read(file).exceptionally(_ -> ByteString.EMPTY))
                        .orElseGet(() -> CompletableFuture.completedFuture(ByteString.EMPTY));
        return code.thenCombine(
                map,
                (script, itsMap) ->
                        new SceneScript(content.find(main).orElseThrow(), script, itsMap));
    }
}
