package dev.plinth.it.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextCodecTest extends OnBothEngines {
    @Test
    void encodingAndDecodingAgreeWithNodeWholeOrByteByByte() {
        assertThat(
                        probe.run(
                                """
                const { encoded, decoded } = await (await fetch(`${http}/texts`)).json()
                for (const { text, bytes } of encoded) {
                  if (new TextEncoder().encode(text).join() !== bytes.join()) say('encodes otherwise', [text])
                }
                for (const { label, bytes, text } of decoded) {
                  const decoder = new TextDecoder(label)
                  const pieces = bytes.map((byte) => decoder.decode(Uint8Array.of(byte), { stream: true }))
                  if (pieces.join('') + decoder.decode() !== text) say('streams otherwise', label, bytes)
                  if (decoder.decode(Uint8Array.from(bytes).buffer) !== text) say('decodes otherwise', label, bytes)
                }
                say(encoded.length, decoded.length)
                """))
                .containsExactly("300 1800");
    }

    @Test
    void optionsLabelsAndLongTextsWork() {
        assertThat(
                        probe.run(
                                """
                const long = 'é🦊'.repeat(10000)
                say(new TextDecoder().decode(new TextEncoder().encode(long)) === long)
                say(new TextEncoder().encodeInto('a🦊é', new Uint8Array(6)))
                say(new TextDecoder(' UTF8 ', { ignoreBOM: true }).decode(Uint8Array.of(0xef, 0xbb, 0xbf)).length)
                say(new TextDecoder('latin1').decode(Uint8Array.of(0x80, 0x93, 0x9f, 0xe9)))
                await failure(() => new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.of(0xc2)))
                await failure(() => new TextDecoder('shift_jis'))
                """))
                .containsExactly(
                        "true",
                        "{\"read\":3,\"written\":5}",
                        "1",
                        "€“Ÿé",
                        "TypeError: The data is not valid utf-8",
                        "RangeError: TextDecoder has no \"shift_jis\", only utf-8, utf-16le, utf-16be, windows-1252");
    }
}
