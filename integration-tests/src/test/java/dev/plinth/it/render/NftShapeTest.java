package dev.plinth.it.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.NftShape.NftFrameType;
import dev.plinth.it.render.Canvas.Ink;
import java.io.IOException;
import java.util.HashSet;
import org.assertj.core.data.Offset;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** NftShape, against a service on loopback. */
class NftShapeTest {
    private static final Offset<Double> NEAR = within(0.012);
    private static final String TOKENS = "/api/v2/chain/ethereum/contract/0xAb12/nfts/";
    private static final int BLOOM = 30;
    private static final Rgb LILAC = Rgb.of(0xa39cdb);

    private static Easel easel;

    @BeforeAll
    static void start() throws IOException {
        easel = new Easel("medium");
    }

    @AfterAll
    static void theValidationLayerSaidNothing() {
        easel.close();
    }

    @Test
    void thePictureKeepsItsShapeAndShowsTheBackgroundThroughClearPixels() throws IOException {
        publish(
                1,
                easel.servePicture(
                        "/wide.png",
                        4,
                        0xffff0000,
                        0xffff0000,
                        0xff00ff00,
                        0xff00ff00,
                        0xff0000ff,
                        0xff0000ff,
                        0,
                        0));

        Canvas picture = hang(urn(1), "color: Color3.create(1, 1, 0)");

        Ink red = picture.ink(Rgb.RED);
        assertThat(red.left()).isCloseTo(-0.25, NEAR);
        assertThat(red.top()).isCloseTo(0.125, NEAR);
        assertThat(picture.at(0.12, 0.06).distance(Rgb.GREEN)).isLessThan(BLOOM);
        assertThat(picture.at(-0.12, -0.06).distance(Rgb.BLUE)).isLessThan(BLOOM);
        assertThat(picture.at(0.12, -0.06).distance(Rgb.of(0xffff00))).isLessThan(BLOOM);
        assertThat(picture.ink(pixel -> pixel.distance(Rgb.BLACK) > 30).top())
                .as("the frame")
                .isCloseTo(0.178, NEAR);
        assertThat(easel.photograph(new Vector3d(8, 8, 8), -1).ink(Rgb.RED).area())
                .as("from behind")
                .isZero();
    }

    @Test
    void everyStyleLooksDifferentAndNoneHasNoFrame() throws IOException {
        publish(2, easel.servePicture("/square.png", 1, 0xff00ff00));
        var pictures = new HashSet<ByteString>();

        for (int style = 0; style <= NftFrameType.NFT_NONE_VALUE; style++) {
            Canvas picture = hang(urn(2), "style: " + style);
            assertThat(pictures.add(picture.image().rgba())).as("style %d is new", style).isTrue();
            assertThat(picture.ink(Rgb.GREEN).width()).isCloseTo(0.5, NEAR);
        }

        assertThat(look().ink().width()).isCloseTo(0.5, NEAR);
        assertThat(easel.requests).filteredOn((TOKENS + 2)::equals).hasSize(1);
    }

    @Test
    void nothingIsAskedUntilItIsDrawnAndItGoesWithItsComponent() throws IOException {
        publish(3, easel.servePicture("/lazy.png", 1, 0xffff0000));

        easel.show("NftShape.create(it, { urn: ' URN:Decentraland:Ethereum:ERC721:0xAb12:3\\n' })")
                .after(0.2);
        assertThat(easel.requests).doesNotContain(TOKENS + 3);
        assertThat(look().ink(Rgb.RED).width()).isCloseTo(0.5, NEAR);

        easel.swap("dev.plinth.component.nft-shape");
        easel.run("Transform.getMutable(it).position.x += 0.1");
        assertThat(look().ink(Rgb.RED).x()).isCloseTo(0.1, NEAR);

        easel.run("NftShape.deleteFrom(it)");
        assertThat(look().ink().area()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10 | | 404",
                "11 | <html> | not JSON",
                "12 | {\"nft\": {\"image_url\": null}} | no HTTP address",
                "13 | {\"nft\": {\"image_url\": \"scene.json\"}} | no HTTP address"
            })
    void aFailureLeavesAnEmptyFrameAndNamesItsCause(int token, String answer, String cause) {
        if (answer != null) {
            easel.serve(TOKENS + token, answer.getBytes(UTF_8));
        }

        assertThat(hang(urn(token), "").at(0, 0).distance(LILAC)).isLessThan(3);
        assertThat(easel.after(0.1).scene.engineLog().getLast()).contains(TOKENS + token, cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "ethereum://0xAb12/1", "urn:decentraland:ethereum:erc721:0xAb12:../1"})
    void aMalformedUrnIsNamedAndAsksNothing(String urn) {
        int before = easel.requests.size();

        assertThat(hang(urn, "").at(0, 0).distance(LILAC)).isLessThan(3);
        assertThat(easel.scene.engineLog().getLast())
                .contains('"' + urn + '"', "CHAIN:STANDARD:CONTRACT:TOKEN");
        assertThat(easel.requests).hasSize(before);
    }

    private static void publish(int token, String imageUrl) {
        easel.serve(
                TOKENS + token,
                ("{\"nft\": {\"name\": \"A\", \"image_url\": \"" + imageUrl + "\"}}")
                        .getBytes(UTF_8));
    }

    private static String urn(int token) {
        return "urn:decentraland:ethereum:erc721:0xAb12:" + token;
    }

    private static Canvas hang(String urn, String fields) {
        easel.show("NftShape.create(it, { urn: '" + urn + "', " + fields + " })");
        return look();
    }

    private static Canvas look() {
        return easel.photograph(new Vector3d(8, 8, 8), 1);
    }
}
