package dev.plinth.system.ethereumcontroller;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import decentraland.kernel.apis.EthereumController.ConvertMessageToObjectRequest;
import decentraland.kernel.apis.EthereumController.ConvertMessageToObjectResponse;
import decentraland.kernel.apis.EthereumController.GetUserAccountRequest;
import decentraland.kernel.apis.EthereumController.GetUserAccountResponse;
import decentraland.kernel.apis.EthereumController.RequirePaymentRequest;
import decentraland.kernel.apis.EthereumController.RequirePaymentResponse;
import decentraland.kernel.apis.EthereumController.SendAsyncRequest;
import decentraland.kernel.apis.EthereumController.SendAsyncResponse;
import decentraland.kernel.apis.EthereumController.SignMessageRequest;
import decentraland.kernel.apis.EthereumController.SignMessageResponse;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * {@code ~system/EthereumController}: a scene's way to the user's node and wallet. Whatever may
 * wait for a person is deferred, so that frames go on meanwhile.
 */
@Component
@ModuleName("EthereumController")
public final class EthereumControllerModule implements KernelModule {
    private static final Pattern ADDRESS = Pattern.compile("0x[0-9a-fA-F]{40}");
    private static final int WEI_DIGITS = 18;

    private final Provider provider;

    @Activate
    public EthereumControllerModule(@Reference Services services, @Reference Settings settings) {
        provider = new Provider(services, settings);
    }

    @Override
    public void export(Exports exports) {
        exports.deferred("sendAsync", SendAsyncRequest.class, this::sendAsync);
        exports.deferred("signMessage", SignMessageRequest.class, this::signMessage);
        exports.deferred("requirePayment", RequirePaymentRequest.class, this::requirePayment);
        exports.io(
                "getUserAccount", GetUserAccountRequest.class, (scene, _) -> getUserAccount(scene));
        exports.rpc(
                "convertMessageToObject",
                ConvertMessageToObjectRequest.class,
                (_, call) ->
                        ConvertMessageToObjectResponse.newBuilder()
                                .putAllDict(SignedMessage.parse(call.getMessage()))
                                .build());
    }

    private CompletionStage<?> sendAsync(Scene scene, SendAsyncRequest call) {
        return provider.send(scene, call.getMethod(), JsonRpc.parameters(call.getJsonParams()))
                .thenApply(
                        reply ->
                                SendAsyncResponse.newBuilder()
                                        .setJsonAnyResponse(
                                                reply.put("id", call.getId()).toString())
                                        .build());
    }

    private CompletionStage<?> getUserAccount(Scene scene) {
        return account(scene)
                .thenApply(
                        account -> {
                            var response = GetUserAccountResponse.newBuilder();
                            account.ifPresent(response::setAddress);
                            return response.build();
                        });
    }

    private CompletionStage<?> signMessage(Scene scene, SignMessageRequest call) {
        String message = SignedMessage.format(call.getMessageMap());
        String hex = "0x" + HexFormat.of().formatHex(message.getBytes(UTF_8));
        return asAccount(scene, "personal_sign", account -> list().add(hex).add(account))
                .thenApply(
                        signature ->
                                SignMessageResponse.newBuilder()
                                        .setMessage(message)
                                        .setHexEncodedMessage(hex)
                                        .setSignature(signature.asText())
                                        .build());
    }

    private CompletionStage<?> requirePayment(Scene scene, RequirePaymentRequest call) {
        if (!call.getCurrency().strip().equalsIgnoreCase("ETH")) {
            throw new Rejection("requirePayment takes ETH only; pay in a token with sendAsync");
        }
        String recipient = call.getToAddress().strip();
        if (!ADDRESS.matcher(recipient).matches()) {
            throw new Rejection("toAddress must be 0x and 40 hexadecimal digits");
        }
        String value = "0x" + wei(call.getAmount()).toString(16);
        return asAccount(
                        scene,
                        "eth_sendTransaction",
                        account -> {
                            ArrayNode parameters = list();
                            parameters
                                    .addObject()
                                    .put("from", account)
                                    .put("to", recipient)
                                    .put("value", value);
                            return parameters;
                        })
                .thenApply(
                        hash ->
                                RequirePaymentResponse.newBuilder()
                                        .setJsonAnyResponse(hash.toString())
                                        .build());
    }

    private CompletionStage<JsonNode> asAccount(
            Scene scene, String method, Function<String, JsonNode> parameters) {
        return account(scene)
                .thenApply(
                        account ->
                                account.orElseThrow(
                                        () -> new Rejection("the wallet offers no account")))
                .thenCompose(account -> provider.send(scene, method, parameters.apply(account)))
                .thenApply(JsonRpc::result);
    }

    private CompletionStage<Optional<String>> account(Scene scene) {
        return provider.send(scene, "eth_accounts", list())
                .thenApply(reply -> Optional.ofNullable(JsonRpc.result(reply).path(0).textValue()));
    }

    private static BigInteger wei(float ether) {
        // Through its shortest decimal form, so that 0.1 is not 0.100000001490116119.
        BigInteger wei =
                Float.isFinite(ether)
                        ? new BigDecimal(Float.toString(ether))
                                .movePointRight(WEI_DIGITS)
                                .toBigInteger()
                        : BigInteger.ZERO;
        if (wei.signum() <= 0) {
            throw new Rejection("amount must be a number above zero");
        }
        return wei;
    }

    private static ArrayNode list() {
        return JsonNodeFactory.instance.arrayNode();
    }
}
