package dev.plinth.system.runtime;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.Runtime.CurrentSceneEntityRequest;
import decentraland.kernel.apis.Runtime.CurrentSceneEntityResponse;
import decentraland.kernel.apis.Runtime.GetExplorerInformationRequest;
import decentraland.kernel.apis.Runtime.GetExplorerInformationResponse;
import decentraland.kernel.apis.Runtime.GetRealmRequest;
import decentraland.kernel.apis.Runtime.GetRealmResponse;
import decentraland.kernel.apis.Runtime.GetWorldTimeRequest;
import decentraland.kernel.apis.Runtime.GetWorldTimeResponse;
import decentraland.kernel.apis.Runtime.ReadFileRequest;
import decentraland.kernel.apis.Runtime.ReadFileResponse;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.space.Whereabouts;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Component;

/** {@code ~system/Runtime}: tells a scene where it runs, and reads its files. */
@Component
@ModuleName("Runtime")
public final class RuntimeModule implements KernelModule {
    private static final GetExplorerInformationResponse EXPLORER =
            GetExplorerInformationResponse.newBuilder()
                    .setAgent("plinth")
                    .setPlatform("desktop")
                    .build();

    @Override
    public void export(Exports exports) {
        exports.rpc("getRealm", GetRealmRequest.class, (scene, _) -> realm(scene));
        exports.rpc("getWorldTime", GetWorldTimeRequest.class, (scene, _) -> worldTime(scene));
        exports.io(
                "readFile",
                ReadFileRequest.class,
                (scene, request) -> read(scene, request.getFileName()));
        exports.rpc(
                "getSceneInformation",
                CurrentSceneEntityRequest.class,
                (scene, _) -> information(scene.definition()));
        exports.rpc(
                "getExplorerInformation", GetExplorerInformationRequest.class, (_, _) -> EXPLORER);
    }

    private static GetRealmResponse realm(Scene scene) {
        Realm realm = Whereabouts.of(scene.space()).realmOf(scene);
        return GetRealmResponse.newBuilder().setRealmInfo(realm.info()).build();
    }

    private static GetWorldTimeResponse worldTime(Scene scene) {
        int seconds = scene.definition().manifest().timeOfDay(scene.space().epochSeconds());
        return GetWorldTimeResponse.newBuilder().setSeconds(seconds).build();
    }

    private static CompletionStage<ReadFileResponse> read(Scene scene, String path) {
        // Even if there is no such file, so that a reload knows that the script would want it.
        CompletionStage<ByteString> reading = scene.readFile(path);
        ContentFile file =
                scene.definition()
                        .content()
                        .find(path)
                        .orElseThrow(() -> new Rejection("the scene has no file \"" + path + "\""));
        return reading.thenApply(
                        content ->
                                ReadFileResponse.newBuilder()
                                        .setContent(content)
                                        .setHash(file.hash())
                                        .build())
                .exceptionallyCompose(
                        failure -> CompletableFuture.failedStage(explain(path, failure)));
    }

    /** A file that has gone or is too large is no fault of this bundle. */
    private static Throwable explain(String path, Throwable failure) {
        return switch (Failures.unwrap(failure)) {
            case NoSuchFileException _ -> new Rejection("\"" + path + "\" has been deleted");
            case IOException cause ->
                    new Rejection("\"" + path + "\" cannot be read: " + cause.getMessage());
            default -> failure;
        };
    }

    private static CurrentSceneEntityResponse information(SceneDefinition scene) {
        return CurrentSceneEntityResponse.newBuilder()
                .setUrn(scene.id())
                .addAllContent(scene.content().mappings())
                .setMetadataJson(scene.manifest().json())
                .setBaseUrl(scene.content().baseUrl())
                .build();
    }
}
