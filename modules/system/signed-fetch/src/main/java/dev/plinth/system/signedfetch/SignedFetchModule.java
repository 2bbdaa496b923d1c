package dev.plinth.system.signedfetch;

import decentraland.kernel.apis.SignedFetch.FlatFetchInit;
import decentraland.kernel.apis.SignedFetch.FlatFetchResponse;
import decentraland.kernel.apis.SignedFetch.GetHeadersResponse;
import decentraland.kernel.apis.SignedFetch.SignedFetchRequest;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.server.SceneStorage;
import dev.plinth.api.text.Letters;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.LinkedHashMap;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * {@code ~system/SignedFetch}: requests that prove which player, in which scene, made them
 * (ADR-44).
 */
@Component
@ModuleName("SignedFetch")
public final class SignedFetchModule implements KernelModule {
    private final Services services;

    @Activate
    public SignedFetchModule(@Reference Services services) {
        this.services = services;
    }

    @Override
    public void export(Exports exports) {
        exports.io("signedFetch", SignedFetchRequest.class, this::signedFetch);
        exports.io(
                "getHeaders",
                SignedFetchRequest.class,
                (scene, call) ->
                        signed(scene, unsigned(call))
                                .thenApply(
                                        request ->
                                                GetHeadersResponse.newBuilder()
                                                        .putAllHeaders(request.headers())
                                                        .build()));
    }

    private CompletionStage<?> signedFetch(Scene scene, SignedFetchRequest call) {
        Permission.USE_FETCH.require(scene);
        return Network.rejecting(send(scene, withContentType(unsigned(call))))
                .thenApply(
                        response ->
                                FlatFetchResponse.newBuilder()
                                        .setOk(response.ok())
                                        .setStatus(response.status())
                                        .setStatusText(response.statusText())
                                        .putAllHeaders(response.headers())
                                        .setBody(
                                                response.body()
                                                        .toStringUtf8()
                                                        .replaceFirst("^\uFEFF", ""))
                                        .build());
    }

    private CompletionStage<WebResponse> send(Scene scene, WebRequest request) {
        return services.find(SceneStorage.class)
                .flatMap(storage -> storage.send(scene, request, own -> signed(scene, own)))
                .orElseGet(
                        () ->
                                signed(scene, request)
                                        .thenCompose(
                                                ready ->
                                                        Network.require(services)
                                                                .forScene(scene)
                                                                .fetch(ready)));
    }

    private CompletionStage<WebRequest> signed(Scene scene, WebRequest request) {
        // Headers are of use to a WebSocket too.
        if (!Permission.USE_WEBSOCKET.heldBy(scene)) {
            Permission.USE_FETCH.require(scene);
        }
        return Identity.forScene(
                        services,
                        identity ->
                                identity.profile()
                                        .thenCompose(
                                                player ->
                                                        identity.signRequest(
                                                                request.method(),
                                                                request.url().getRawPath(),
                                                                SceneMetadata.of(
                                                                        scene.definition(),
                                                                        !player
                                                                                .getHasConnectedWeb3(),
                                                                        request.body()))))
                .thenApply(
                        signature -> {
                            var headers = new LinkedHashMap<>(request.headers());
                            headers.keySet()
                                    .removeIf(
                                            name -> Letters.lower(name).startsWith("x-identity-"));
                            headers.putAll(signature);
                            return request.withHeaders(headers);
                        });
    }

    private static WebRequest unsigned(SignedFetchRequest call) {
        FlatFetchInit init = call.getInit();
        try {
            return WebRequest.of(
                            WebRequest.checkedMethod(
                                    init.getMethod().isEmpty() ? "GET" : init.getMethod()),
                            Urls.parse(call.getUrl()))
                    .withHeaders(init.getHeadersMap())
                    .withBody(init.getBodyBytes());
        } catch (URISyntaxException e) {
            throw new Rejection(e.getReason());
        } catch (IOException e) {
            throw new Rejection(String.valueOf(e.getMessage()));
        }
    }

    /** Scenes count on the official client's default. */
    private static WebRequest withContentType(WebRequest request) {
        if (request.body().isEmpty()
                || request.headers().keySet().stream().anyMatch("content-type"::equalsIgnoreCase)) {
            return request;
        }
        var headers = new LinkedHashMap<>(request.headers());
        headers.put("content-type", "application/json");
        return request.withHeaders(headers);
    }
}
