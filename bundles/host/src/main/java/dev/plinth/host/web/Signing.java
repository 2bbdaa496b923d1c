package dev.plinth.host.web;

import dev.plinth.api.asset.Sha256;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;

/** Sends signed fetches as this process's identity. */
public final class Signing {
    private Signing() {}

    public static URI url(String text) throws IOException {
        try {
            if (!text.matches("(?is)https?://.*")) {
                throw new URISyntaxException(text, "it does not start with http:// or https://");
            }
            return Urls.parse(text);
        } catch (URISyntaxException e) {
            throw new IOException("\"" + text + "\" is no URL: " + e.getReason(), e);
        }
    }

    /** Blocks. It follows no redirect, since the signature would go along. */
    public static <T> T send(
            Services services,
            WebRequest request,
            Map<String, ?> metadata,
            BiFunction<WebClient, WebRequest, CompletableFuture<T>> how)
            throws IOException {
        Identity identity =
                services.find(Identity.class)
                        .orElseThrow(() -> new IOException("no identity bundle is installed"));
        Network network =
                services.find(Network.class)
                        .orElseThrow(() -> new IOException("no network bundle is installed"));
        String path = request.url().getRawPath().isEmpty() ? "/" : request.url().getRawPath();
        try {
            return identity.profile()
                    .thenCompose(
                            profile -> {
                                var signed = new TreeMap<String, Object>(metadata);
                                signed.put("isGuest", !profile.getHasConnectedWeb3());
                                if (!request.body().isEmpty()) {
                                    signed.put("hashPayload", Sha256.of(request.body()).hex());
                                }
                                return identity.signRequest(request.method(), path, signed);
                            })
                    .thenCompose(
                            headers ->
                                    how.apply(
                                            network.forEngine(),
                                            request.withHeaders(headers)
                                                    .withRedirect(WebRequest.Redirect.ERROR)))
                    .toCompletableFuture()
                    .join();
        } catch (CompletionException e) {
            throw new IOException(Failures.unwrap(e).getMessage(), e);
        }
    }
}
