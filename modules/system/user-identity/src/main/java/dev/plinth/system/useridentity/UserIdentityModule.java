package dev.plinth.system.useridentity;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import decentraland.kernel.apis.UserIdentity.GetUserDataRequest;
import decentraland.kernel.apis.UserIdentity.GetUserDataResponse;
import decentraland.kernel.apis.UserIdentity.GetUserPublicKeyRequest;
import decentraland.kernel.apis.UserIdentity.GetUserPublicKeyResponse;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.Scene;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code ~system/UserIdentity}: tells a scene who the local player is. */
@Component
@ModuleName("UserIdentity")
public final class UserIdentityModule implements KernelModule {
    private final Services services;

    @Activate
    public UserIdentityModule(@Reference Services services) {
        this.services = services;
    }

    @Override
    public void export(Exports exports) {
        exports.io(
                "getUserData",
                GetUserDataRequest.class,
                (scene, _) ->
                        profile()
                                .thenApply(user -> dressed(scene, user))
                                .thenApply(
                                        profile ->
                                                GetUserDataResponse.newBuilder()
                                                        .setData(profile)
                                                        .build()));
        exports.io(
                "getUserPublicKey",
                GetUserPublicKeyRequest.class,
                (_, _) ->
                        profile()
                                .thenApply(
                                        profile ->
                                                GetUserPublicKeyResponse.newBuilder()
                                                        .setAddress(profile.getUserId())
                                                        .build()));
    }

    private CompletionStage<UserData> profile() {
        return Identity.forScene(services, Identity::profile);
    }

    /** A wallet's looks are in the profile that it has deployed, once that has been read. */
    private static UserData dressed(Scene scene, UserData user) {
        return Crowd.of(scene.space())
                .local()
                .map(Profile::user)
                .filter(known -> known.getUserId().equals(user.getUserId()))
                .orElse(user);
    }
}
