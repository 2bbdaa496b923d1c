package dev.plinth.comms;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.identity.Identity;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

/** Whichever identity service is installed at each call, so that a ticket pins none. */
record InstalledIdentity(Services services) implements Identity {
    @Override
    public CompletionStage<UserData> profile() {
        return ask(Identity::profile);
    }

    @Override
    public CompletionStage<List<AuthLink>> sign(String payload) {
        return ask(identity -> identity.sign(payload));
    }

    @Override
    public CompletionStage<Map<String, String>> signRequest(
            String method, String path, Map<String, ?> metadata) {
        return ask(identity -> identity.signRequest(method, path, metadata));
    }

    private <T> CompletionStage<T> ask(Function<Identity, CompletionStage<T>> question) {
        return services.find(Identity.class)
                .map(question)
                .orElseGet(
                        () ->
                                CompletableFuture.failedStage(
                                        new IOException("no identity bundle is installed")));
    }
}
