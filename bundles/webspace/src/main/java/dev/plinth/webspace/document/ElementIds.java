package dev.plinth.webspace.document;

import dev.plinth.api.asset.Sha256;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/** Objects' ids. Webspace derives a missing one from the element, so all peers arrive at it. */
public final class ElementIds {
    private static final int LENGTH = 7;
    private static final Pattern VALID = Pattern.compile("[a-z0-9]{7}");
    private static final int DISCARDED = 256;

    /** Fourteen draws take about seven bytes each. */
    private static final int KEY_STREAM = DISCARDED + 256;

    private ElementIds() {}

    public static boolean isValid(String id) {
        return VALID.matcher(id).matches();
    }

    /** An id for a new object. */
    public static String random(Random random) {
        return spell(random::nextDouble);
    }

    /** The id of an element that has no valid one, at an index among the body's elements. */
    static String derive(String outerHtml, int index) {
        byte[] key = Base64.getEncoder().encode(Sha256.of(outerHtml + index).bytes().toByteArray());
        try {
            Cipher rc4 = Cipher.getInstance("ARCFOUR");
            rc4.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "ARCFOUR"));
            ByteBuffer stream =
                    ByteBuffer.wrap(rc4.doFinal(new byte[KEY_STREAM])).position(DISCARDED);
            return spell(() -> draw(stream));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String spell(DoubleSupplier draws) {
        var id = new StringBuilder();
        while (id.length() < LENGTH) {
            boolean digit = draws.getAsDouble() < 0.2;
            id.append(
                    (char) ((digit ? '0' : 'a') + (int) (draws.getAsDouble() * (digit ? 10 : 26))));
        }
        return id.toString();
    }

    /** The stream's next bits as a fraction of 53 significant bits. */
    private static double draw(ByteBuffer stream) {
        long bits = 0;
        int count = 0;
        while (count < 48 || bits < 1L << 52) {
            bits = bits << 8 | Byte.toUnsignedLong(stream.get());
            count += 8;
        }
        // The last byte read is the one whose high bits fill the fraction up.
        int excess = Long.SIZE - Long.numberOfLeadingZeros(bits) - 53;
        return Math.scalb((double) (bits >> excess), excess - count);
    }
}
