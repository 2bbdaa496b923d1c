package dev.plinth.realm;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CidTest {
    /**
     * The identifiers are those that @dcl/hashing 1.1.3 gives: around each size that adds a level.
     */
    @ParameterizedTest
    @CsvSource({
        "0, bafkreihdwdcefgh4dqkjv67uzcmw7ojee6xedzdetojuzjevtenxquvyku",
        "5, bafkreiaixnpf23vkyecj5xqispjq5ubcwgsntnnurw2bjby7khe4wnjihu",
        "262144, bafkreibruh455iawsviqslif5c7uurdcfdemh22mtnytyzvnzn75kpejxy",
        "262145, bafybeiexg2oqkfnj56l7fcmawswqbijt5shq4b5rg6a546uwpkqqzwjioi",
        "45613056, bafybeihpe5snhzneq7xs53nivmsopto5lrogo3wjynauqylqeym5a3irbm",
        "45613057, bafybeib4y7ghw2rq7bracc4xwtxrbzo7cfvagdpte2tmrkgwl6dyard3cm",
        "5, QmNvjgShoDRwACxTKU3m7bMajS1pGFPM3gJtakCwEFyMp8",
        "600000, QmSaH6CewmjdYLgsHPG5K1wx5kY3X3tsEAMnLsELvxVWCX"
    })
    void anIdentifierMatchesItsContentAndNoOther(int size, String text) {
        byte[] bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) (i % 251);
        }
        ByteString content = UnsafeByteOperations.unsafeWrap(bytes);
        Cid cid = Cid.parse(text).orElseThrow();

        assertThat(cid.matches(content)).isTrue();
        assertThat(cid.matches(content.concat(ByteString.copyFromUtf8("\0")))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "b64-L2E=",
                "bafkreihdwdcefgh4dqkjv67uzcmw7ojee6xedzdetojuzjevtenxquvyk",
                "bafkreihdwdcefgh4dqkjv67uzcmw7ojee6xedzdetojuzjevtenxquvyku/..",
                "Qm0vjgShoDRwACxTKU3m7bMajS1pGFPM3gJtakCwEFyMp8"
            })
    void anythingElseIsNoIdentifier(String text) {
        assertThat(Cid.parse(text)).isEmpty();
    }
}
