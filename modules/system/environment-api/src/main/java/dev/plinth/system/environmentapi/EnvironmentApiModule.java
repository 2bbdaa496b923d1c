package dev.plinth.system.environmentapi;

import static java.nio.charset.StandardCharsets.UTF_8;

import decentraland.kernel.apis.EnvironmentApi.AreUnsafeRequestAllowedRequest;
import decentraland.kernel.apis.EnvironmentApi.AreUnsafeRequestAllowedResponse;
import decentraland.kernel.apis.EnvironmentApi.BootstrapDataResponse;
import decentraland.kernel.apis.EnvironmentApi.EnvironmentRealm;
import decentraland.kernel.apis.EnvironmentApi.GetBootstrapDataRequest;
import decentraland.kernel.apis.EnvironmentApi.GetCurrentRealmRequest;
import decentraland.kernel.apis.EnvironmentApi.GetCurrentRealmResponse;
import decentraland.kernel.apis.EnvironmentApi.GetDecentralandTimeRequest;
import decentraland.kernel.apis.EnvironmentApi.GetDecentralandTimeResponse;
import decentraland.kernel.apis.EnvironmentApi.GetExplorerConfigurationRequest;
import decentraland.kernel.apis.EnvironmentApi.GetExplorerConfigurationResponse;
import decentraland.kernel.apis.EnvironmentApi.GetPlatformRequest;
import decentraland.kernel.apis.EnvironmentApi.GetPlatformResponse;
import decentraland.kernel.apis.EnvironmentApi.IsPreviewModeRequest;
import decentraland.kernel.apis.EnvironmentApi.MinimalRunnableEntity;
import decentraland.kernel.apis.EnvironmentApi.PreviewModeResponse;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import java.net.URLEncoder;
import org.osgi.service.component.annotations.Component;

/** {@code ~system/EnvironmentApi}: what Runtime tells, in the shapes that older scenes expect. */
@Component
@ModuleName("EnvironmentApi")
public final class EnvironmentApiModule implements KernelModule {
    private static final GetPlatformResponse PLATFORM =
            GetPlatformResponse.newBuilder().setPlatform("desktop").build();

    /** The version of Decentraland's comms protocol that realms speak. */
    private static final String COMMS_PROTOCOL = "v3";

    @Override
    public void export(Exports exports) {
        exports.rpc(
                "getBootstrapData",
                GetBootstrapDataRequest.class,
                (scene, _) -> bootstrapData(scene.definition()));
        exports.rpc("isPreviewMode", IsPreviewModeRequest.class, (scene, _) -> previewMode(scene));
        exports.rpc("getPlatform", GetPlatformRequest.class, (_, _) -> PLATFORM);
        exports.rpc(
                "areUnsafeRequestAllowed",
                AreUnsafeRequestAllowedRequest.class,
                (scene, _) -> unsafeRequests(scene));
        exports.rpc(
                "getCurrentRealm",
                GetCurrentRealmRequest.class,
                (scene, _) -> currentRealm(scene.definition().realm()));
        exports.rpc(
                "getExplorerConfiguration",
                GetExplorerConfigurationRequest.class,
                (scene, _) -> configuration(scene.definition()));
        exports.rpc(
                "getDecentralandTime", GetDecentralandTimeRequest.class, (scene, _) -> time(scene));
    }

    private static BootstrapDataResponse bootstrapData(SceneDefinition scene) {
        return BootstrapDataResponse.newBuilder()
                .setId(scene.id())
                .setBaseUrl(scene.content().baseUrl())
                .setEntity(
                        MinimalRunnableEntity.newBuilder()
                                .addAllContent(scene.content().mappings())
                                .setMetadataJson(scene.manifest().json()))
                .build();
    }

    private static PreviewModeResponse previewMode(Scene scene) {
        return PreviewModeResponse.newBuilder()
                .setIsPreview(scene.definition().realm().preview())
                .build();
    }

    /** Unsafe means without TLS, which ADR-133 allows in a preview only. */
    private static AreUnsafeRequestAllowedResponse unsafeRequests(Scene scene) {
        return AreUnsafeRequestAllowedResponse.newBuilder()
                .setStatus(scene.definition().realm().preview())
                .build();
    }

    private static GetCurrentRealmResponse currentRealm(Realm realm) {
        return GetCurrentRealmResponse.newBuilder()
                .setCurrentRealm(
                        EnvironmentRealm.newBuilder()
                                .setDomain(realm.baseUrl())
                                .setServerName(realm.name())
                                .setDisplayName(realm.name())
                                .setProtocol(COMMS_PROTOCOL))
                .build();
    }

    /** The web explorer gave its page's address; a desktop one is opened by a deep link. */
    private static GetExplorerConfigurationResponse configuration(SceneDefinition scene) {
        String link =
                "decentraland://realm=%s&position=%s"
                        .formatted(
                                URLEncoder.encode(scene.realm().baseUrl(), UTF_8),
                                URLEncoder.encode(scene.manifest().base().toString(), UTF_8));
        return GetExplorerConfigurationResponse.newBuilder().setClientUri(link).build();
    }

    private static GetDecentralandTimeResponse time(Scene scene) {
        int seconds = scene.definition().manifest().timeOfDay(scene.space().epochSeconds());
        return GetDecentralandTimeResponse.newBuilder().setSeconds(seconds).build();
    }
}
