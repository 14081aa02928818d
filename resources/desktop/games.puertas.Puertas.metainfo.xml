<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.puertas.Puertas</id>
  <name>Puertas</name>
  <summary>Three games about doors</summary>
  <summary xml:lang="es">Tres juegos sobre puertas</summary>
  <summary xml:lang="pt_BR">Três jogos sobre portas</summary>
  <summary xml:lang="fr">Trois jeux de portes</summary>
  <summary xml:lang="de">Drei Spiele rund um Türen</summary>
  <summary xml:lang="zh_CN">三款关于门的游戏</summary>
  <summary xml:lang="ar">ثلاث ألعاب عن الأبواب</summary>
  <description>
    <p>Plan three kids' round of Halloween, race down a tower of teleporting doors, or sneak past guards one turn at a time. An editor that knows the rules helps you make campaigns and share them.</p>
    <p xml:lang="es">Planeá la salida de Halloween de tres chicos, bajá corriendo una torre de puertas mágicas o esquivá guardias turno a turno. Un editor que conoce las reglas te ayuda a armar campañas y compartirlas.</p>
    <p xml:lang="pt_BR">Planeje o Halloween de três crianças, desça correndo uma torre de portas mágicas ou passe pelos guardas turno a turno. Um editor que conhece as regras ajuda a criar campanhas e compartilhá-las.</p>
  </description>
  <launchable type="desktop-id">puertas.desktop</launchable>
  <provides>
    <binary>puertas</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
