<project xmlns="http://maven.apache.org/POM/4.0.0">
    <modelVersion>4.0.0</modelVersion>
    <groupId>com.mycompany</groupId>
    <artifactId>HebbApp</artifactId>
    <version>1.0-SNAPSHOT</version>
</project>
