package dev.plinth.system.ethereumcontroller;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Consent;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;

/** Passes the methods that scenes may use to the endpoints that the user chose. */
final class Provider {
    private static final String NODE = "ethereum.rpc";
    private static final String WALLET = "ethereum.wallet";
    private static final Duration PLAYER_TIMEOUT = Duration.ofMinutes(5);

    /** These calls are the engine's, so the network's limits for scenes do not count them. */
    private static final int MAX_UNANSWERED = 64;

    private static final StateKey<Semaphore> PLACES =
            new StateKey<>(
                    "dev.plinth.system.ethereum-controller.places",
                    () -> new Semaphore(MAX_UNANSWERED));

    private static final Set<String> READS =
            Set.of(
                    "eth_blockNumber",
                    "eth_call",
                    "eth_chainId",
                    "eth_estimateGas",
                    "eth_feeHistory",
                    "eth_gasPrice",
                    "eth_getBalance",
                    "eth_getBlockByHash",
                    "eth_getBlockByNumber",
                    "eth_getCode",
                    "eth_getLogs",
                    "eth_getStorageAt",
                    "eth_getTransactionByHash",
                    "eth_getTransactionCount",
                    "eth_getTransactionReceipt",
                    "eth_maxPriorityFeePerGas",
                    "eth_protocolVersion",
                    "net_version",
                    "web3_clientVersion",
                    "web3_sha3");
    private static final Set<String> NEED_CONSENT =
            Set.of(
                    "eth_requestAccounts",
                    "eth_sendTransaction",
                    "eth_signTypedData_v4",
                    "personal_sign");

    private final Services services;
    private final Settings settings;

    /** A URL may hold an API key, so scenes hear only of its setting. */
    private record Endpoint(String setting, URI url) {}

    Provider(Services services, Settings settings) {
        this.services = services;
        this.settings = settings;
    }

    /** Answers with the whole reply, which may be an error. */
    CompletionStage<ObjectNode> send(Scene scene, String method, JsonNode parameters) {
        Permission.USE_WEB3_API.require(scene);
        Endpoint endpoint = endpointFor(method);
        WebRequest request =
                WebRequest.of("POST", endpoint.url())
                        .withHeaders(Map.of("content-type", "application/json"))
                        .withBody(JsonRpc.request(method, parameters));
        if (!NEED_CONSENT.contains(method)) {
            return post(scene, endpoint, request);
        }
        return Consent.ask(services, scene, Action.WALLET, method + " " + parameters)
                .thenCompose(
                        allowed ->
                                allowed
                                        ? post(scene, endpoint, request.withTimeout(PLAYER_TIMEOUT))
                                        : CompletableFuture.completedStage(JsonRpc.refusal()));
    }

    private Endpoint endpointFor(String method) {
        if (READS.contains(method)) {
            return configured(NODE)
                    .or(() -> configured(WALLET))
                    .orElseThrow(
                            () ->
                                    new Rejection(
                                            "no Ethereum node is configured; set "
                                                    + NODE
                                                    + " to the URL of one"));
        }
        if (NEED_CONSENT.contains(method) || method.equals("eth_accounts")) {
            return configured(WALLET)
                    .orElseThrow(
                            () ->
                                    new Rejection(
                                            "no wallet is configured; set "
                                                    + WALLET
                                                    + " to its JSON-RPC URL"));
        }
        throw new Rejection("scenes may not call the Ethereum method \"" + method + "\"");
    }

    private Optional<Endpoint> configured(String setting) {
        try {
            Optional<String> url = settings.text(setting);
            return url.isPresent()
                    ? Optional.of(new Endpoint(setting, Urls.parse(url.get())))
                    : Optional.empty();
        } catch (URISyntaxException e) {
            throw new Rejection(setting + " is unusable: " + e.getReason());
        }
    }

    private CompletionStage<ObjectNode> post(Scene scene, Endpoint endpoint, WebRequest request) {
        WebClient client = Network.require(services).forEngine();
        Semaphore places = scene.kept(PLACES);
        if (!places.tryAcquire()) {
            throw new Rejection(
                    "the limit of " + MAX_UNANSWERED + " unanswered Ethereum calls is reached");
        }
        CompletableFuture<WebResponse> pending = client.fetch(request);
        Runnable forget = scene.whenEnded(() -> pending.cancel(false));
        return pending.handle(
                (response, failure) -> {
                    forget.run();
                    places.release();
                    if (failure != null) {
                        if (!pending.isCancelled()) {
                            scene.warn(
                                    endpoint.setting()
                                            + " did not answer: "
                                            + failure.getMessage());
                        }
                        throw new Rejection(
                                endpoint.setting() + " did not answer; the engine's log says why");
                    }
                    return JsonRpc.reply(response.body())
                            .orElseThrow(
                                    () ->
                                            new Rejection(
                                                    endpoint.setting()
                                                            + " answered with status "
                                                            + response.status()
                                                            + " and no JSON-RPC reply"));
                });
    }
}
