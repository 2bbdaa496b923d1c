<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>integration-tests</artifactId>
  <description>Tests of the assembled engine, and the benchmarks</description>

  <properties>
    <!-- An engine in a test ends before C2, G1 or GraalJS's compiler has paid for itself. -->
    <brief.jvm>-XX:TieredStopAtLevel=1 -XX:C1MaxInlineSize=35 -XX:C1MaxInlineLevel=9 -XX:+UseSerialGC -Xms320m -Xmn128m -XX:MaxHeapFreeRatio=70 -XX:MinHeapFreeRatio=40</brief.jvm>
    <dist>${root}/launcher/target/dist</dist>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>test-kit</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>drako</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>org.osgi.service.component</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>fuzz-kit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>"@${dist}/lib/jvm.options" "--module-path=${dist}/lib/graal" "--upgrade-module-path=${dist}/lib/jit" ${brief.jvm} -Dpolyglot.engine.AllowExperimentalOptions=true -Dpolyglot.engine.Compilation=false</argLine>
          <!-- A test mostly waits for one process, or runs on one thread. -->
          <forkCount>2</forkCount>
          <systemPropertyVariables>
            <plinth.java-opts>${brief.jvm}</plinth.java-opts>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
