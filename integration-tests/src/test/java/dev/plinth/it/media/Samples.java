package dev.plinth.it.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Media that the {@code ffmpeg} program among the distribution's natives makes, once for each JVM.
 *
 * <p>The film lasts 4 s and has 10 pictures a second. In its four seconds the upper half is red,
 * green, blue and white, and the sound is 300, 600, 900 and 1,200 Hz. The lower half is a grey of 6
 * times the picture's number. A tone lasts 1 s, at 750 Hz and half of full scale.
 */
public final class Samples {
    private static final String FILM =
            "-f lavfi -i color=s=64x48:r=10:d=4,format=gbrp,geq="
                    + "r='if(lt(Y,24),255*(lt(N,10)+gte(N,30)),6*N)':"
                    + "g='if(lt(Y,24),255*(between(N,10,19)+gte(N,30)),6*N)':"
                    + "b='if(lt(Y,24),255*gte(N,20),6*N)',format=yuv420p"
                    + " -f lavfi -i aevalsrc='0.5*sin(2*PI*300*(1+floor(t))*t)':s=48000:d=4:c=stereo";
    private static final String H264 = " -c:v libopenh264 -g 10 -b:v 400k -qmax 8 -c:a aac ";
    private static final String HLS = H264 + "-f hls -hls_time 1 -hls_playlist_type vod ";
    private static final String TONE = "-f lavfi -i aevalsrc='0.5*sin(2*PI*750*t)':s=44100:d=1";

    private static Map<String, byte[]> made;

    private Samples() {}

    /** By file name. */
    public static synchronized Map<String, byte[]> all() {
        if (made == null) {
            try {
                made = make(Files.createTempDirectory(Path.of("target"), "media").toAbsolutePath());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return made;
    }

    private static Map<String, byte[]> make(Path folder) throws IOException {
        Path programs = unpack(Files.createDirectory(folder.resolve("programs")));
        Path media = Files.createDirectory(folder.resolve("media"));
        Files.writeString(media.resolve("secret.key"), "0123456789abcdef");
        Files.writeString(media.resolve("key.info"), "secret.key\nsecret.key\n");
        run(
                programs,
                media,
                TONE
                        + " tone.wav tone.mp3 -c:a pcm_s24le tone24.wav"
                        + " -ac 2 -c:a vorbis -strict -2 tone.ogg -c:a libopus opus.ogg"
                        + " -af pan=stereo|c0=c0 left.wav");
        run(
                programs,
                media,
                FILM
                        + H264
                        + "film.mp4"
                        + " -c:v libvpx-vp9 -deadline realtime -g 10 -crf 2 -b:v 0 -c:a libopus film.webm"
                        + H264
                        + "-an mute.mp4"
                        + " -id3v2_version 0 -write_xing 0 radio.mp3"
                        + HLS
                        + "ts.m3u8"
                        + HLS
                        + "-hls_key_info_file key.info locked.m3u8"
                        + HLS
                        + "-hls_flags single_file ranges.m3u8"
                        + HLS
                        + "-hls_segment_type fmp4 -map 0:v -map 1:a -master_pl_name split.m3u8"
                        + " -var_stream_map v:0,agroup:a~a:0,agroup:a split%v.m3u8");
        var files = new TreeMap<String, byte[]>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.toList().reversed()) {
                if (file.getParent().equals(media)) {
                    files.put(file.getFileName().toString(), Files.readAllBytes(file));
                }
                Files.delete(file);
            }
        }
        return files;
    }

    private static Path unpack(Path folder) throws IOException {
        Path libraries = Checkout.root().resolve("launcher/target/dist/lib");
        try (var jars = Files.newDirectoryStream(libraries, "ffmpeg-*-linux-*.jar");
                var jar = FileSystems.newFileSystem(jars.iterator().next());
                Stream<Path> files = Files.walk(jar.getPath("org"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(file.getFileName().toString()));
            }
        }
        assertThat(folder.resolve("ffmpeg").toFile().setExecutable(true)).isTrue();
        return folder;
    }

    /** A tilde stands for a space within an argument. */
    private static void run(Path programs, Path folder, String arguments) throws IOException {
        var command =
                new ArrayList<>(
                        List.of(programs.resolve("ffmpeg").toString(), "-nostdin", "-v", "error"));
        Stream.of(arguments.split(" ")).map(each -> each.replace('~', ' ')).forEach(command::add);
        var builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("LD_LIBRARY_PATH", programs.toString());
        Process process = builder.start();
        String said = process.inputReader().readAllAsString();
        assertThat(process.onExit().join().exitValue()).as(said).isZero();
    }
}
