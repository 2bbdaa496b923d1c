package dev.plinth.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneManifest;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestTest {
    private final Disk disk;

    ManifestTest(@TempDir Path folder) {
        disk = new Disk(folder);
    }

    @Test
    void readsWhatTheEngineNeedsAndKeepsTheRest() throws Exception {
        SceneManifest manifest =
                read(
                        """
                        'display':{'title':'Café'},'scene':{'base':'-3, 4','parcels':['-3,4','-2,4','-2,4']},
                        'requiredPermissions':['use_fetch'],'isPortableExperience':true,'custom':[1],
                        'spawnPoints':[{'position':{'x':9}},{'default':true,'position':{'x':[0,3],'y':[2],'z':5}}]
                        """);

        assertEquals("Café", manifest.title());
        assertEquals(new Parcel(-3, 4), manifest.base());
        assertEquals(List.of(new Parcel(-3, 4), new Parcel(-2, 4)), manifest.parcels());
        assertEquals(new Vector3d(1.5, 2, 5), manifest.spawn());
        assertEquals(Set.of("USE_FETCH"), manifest.permissions());
        assertTrue(manifest.portable());
        assertThat(manifest.json()).contains("\"custom\":[1]");
    }

    @Test
    void optionalFieldsMayBeAbsentOrNull() throws Exception {
        SceneManifest manifest =
                read(
                        "'scene':{'parcels':['5,6']},'spawnPoints':null,'skyboxConfig':{},'display':null");

        assertEquals("door", manifest.title());
        assertEquals(new Parcel(5, 6), manifest.base());
        assertEquals(new Vector3d(8, 0, 8), manifest.spawn());
        assertEquals(OptionalInt.empty(), manifest.fixedTime());
    }

    @Test
    void theChosenSpawnPointsCameraTargetIsGivenInWorldSpace() throws Exception {
        SceneManifest manifest =
                read(
                        "'scene':{'base':'1,2'},'spawnPoints':[{'position':{}},{'default':true,'position':{},'cameraTarget':{'x':1,'y':2}}]");

        assertThat(manifest.cameraTarget()).contains(new Vector3d(17, 2, 32));
    }

    @Test
    void aSpawnPointNeedsNoDefault() throws Exception {
        assertEquals(
                new Vector3d(1, 2, 3),
                read("'scene':{'base':'0,0'},'spawnPoints':[{'position':{'x':1,'y':2,'z':3}}]")
                        .spawn());
    }

    @Test
    void theDayTakesTwoHoursUnlessTheSceneFixesItsTime() throws Exception {
        SceneManifest cycling = read("'scene':{'base':'0,0'}");
        assertEquals(12 * 3600, cycling.timeOfDay(3600));
        assertEquals(6, cycling.timeOfDay(7200.5));

        assertEquals(
                80000,
                read("'scene':{'base':'0,0'},'skyboxConfig':{'fixedTime':80000}").timeOfDay(3600));
        assertEquals(
                0,
                read("'scene':{'base':'0,0'},'worldConfiguration':{'skyboxConfig':{'fixedTime':0}}")
                        .timeOfDay(3600));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileSavedOnWindowsReadsLikeTheCleanOne(String encoding) throws Exception {
        Path folder = disk.scene("door", "'display':{'title':'Café'},'scene':{'base':'1,2'}");
        SceneManifest clean = Disk.open(folder).manifest();
        String text = Files.readString(folder.resolve("scene.json"));
        Files.delete(folder.resolve("scene.json"));
        Files.writeString(
                folder.resolve("Scene.JSON"),
                "\uFEFF" + text.replace(",\"", ",\r\n\"") + "\r\n",
                Charset.forName(encoding));

        assertEquals(clean, Disk.open(folder).manifest());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    ``           | is empty
                    []           | must hold a JSON object
                    {'a':1,}     | is not valid JSON at line 1, column 8
                    {'a':        | is not valid JSON at line 1
                    {} {}        | text follows the end
                    {/* c */}    | is not valid JSON at line 1, column 2
                    {}           | "main" must be the script's path
                    """)
    void aMalformedFileGetsOneLineThatNamesItAndTheCause(String text, String cause)
            throws Exception {
        Path file = disk.write("door/scene.json", text);

        assertThat(Disk.refusal(file.getParent()).getMessage())
                .startsWith(file.toString())
                .contains(cause)
                .hasLineCount(1)
                .doesNotContain("jackson", "Feature", "Source:");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
                    'scene':{}                                     | "scene.base" must be a parcel such as "10,-4", but is missing
                    'scene':{'base':'0,0','parcels':['0,0','0;1']} | "scene.parcels[1]" must be a parcel such as "10,-4", but is "0;1"
                    'scene':{'base':'0,0','parcels':'0,0'}         | "scene.parcels" must be a list
                    'scene':{'base':'0,0'},'spawnPoints':[{'position':{'x':'a'}}] | "spawnPoints[0].position.x" must be metres
                    'scene':{'base':'0,0'},'skyboxConfig':{'fixedTime':'noon'}    | "skyboxConfig.fixedTime" must be seconds
                    """)
    void aWrongFieldIsNamedWithWhatItTakes(String fields, String cause) throws Exception {
        Path folder = disk.scene("door", fields);

        assertThat(Disk.refusal(folder).getMessage())
                .startsWith(folder.resolve("scene.json") + ": ")
                .contains(cause);
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread() throws Exception {
        Path file = disk.write("door/scene.json", "[".repeat(JsonFile.MAX_BYTES + 1));

        assertEquals(file + " is larger than the limit of 1 MiB", Disk.refusal(file).getMessage());
    }

    private SceneManifest read(String fields) throws Exception {
        return Disk.open(disk.scene("door", fields)).manifest();
    }
}
