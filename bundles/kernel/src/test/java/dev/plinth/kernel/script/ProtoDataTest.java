package dev.plinth.kernel.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.EngineApi.CrdtSendToRendererRequest;
import decentraland.kernel.apis.EngineApi.EventData;
import decentraland.kernel.apis.EngineApi.GenericPayload;
import decentraland.kernel.apis.RestrictedActions.MovePlayerToRequest;
import decentraland.kernel.apis.SignedFetch.SignedFetchRequest;
import dev.plinth.api.module.Rejection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProtoDataTest {
    @Test
    void anArgumentBecomesItsRequestWhateverElseItHolds() throws IOException {
        var request =
                request(
                        SignedFetchRequest.class,
                        """
        {"url": "u", "extra": [], "init": {"method": null, "body": false, "headers": {"a": 1, "b": null}}}""");

        assertThat(request.getUrl()).isEqualTo("u");
        assertThat(request.getInit().hasMethod() || request.getInit().hasBody()).isFalse();
        assertThat(request.getInit().getHeadersMap()).isEqualTo(Map.of("a", "1"));
    }

    @Test
    void bytesComeFromTheAttachments() throws IOException {
        Object argument =
                PlainJson.read(
                        "{\"data\": {\"$bytes\": 1}}",
                        List.of(ByteString.EMPTY, ByteString.fromHex("ff00")));

        assertThat(
                        ((CrdtSendToRendererRequest)
                                        ProtoData.request(
                                                CrdtSendToRendererRequest.class, argument))
                                .getData())
                .isEqualTo(ByteString.fromHex("ff00"));
    }

    @Test
    void aMemberOfTheWrongTypeIsNamed() {
        assertThatThrownBy(
                        () ->
                                request(
                                        MovePlayerToRequest.class,
                                        "{\"newRelativePosition\": {\"x\": \"left\"}}"))
                .isInstanceOf(Rejection.class)
                .hasMessage("newRelativePosition.x must be a number");
    }

    @Test
    void anAnswerHasDefaultsAndEnumNumbersButNoUnsetOptionalMember() {
        var event =
                EventData.newBuilder()
                        .setGeneric(GenericPayload.newBuilder().setEventId("comms"))
                        .build();

        assertThat(PlainJson.write(event, new ArrayList<>()))
                .isEqualTo(
                        """
        {"type":0,"generic":{"eventId":"comms","eventData":""}}""");
    }

    private static <T> T request(Class<T> type, String json) throws IOException {
        return type.cast(ProtoData.request(type, PlainJson.read(json, List.of())));
    }
}
