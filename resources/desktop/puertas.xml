<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puertas-map">
    <comment>Puertas Snake map</comment>
    <comment xml:lang="es">mapa de Snake de Puertas</comment>
    <comment xml:lang="pt_BR">mapa do Snake do Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.mapa"/>
  </mime-type>
  <mime-type type="application/x-puertas-tower">
    <comment>Puertas tower</comment>
    <comment xml:lang="es">torre de Puertas</comment>
    <comment xml:lang="pt_BR">torre do Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.torre"/>
  </mime-type>
  <mime-type type="application/x-puertas-street">
    <comment>Puertas street</comment>
    <comment xml:lang="es">calle de Puertas</comment>
    <comment xml:lang="pt_BR">rua do Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.calle"/>
  </mime-type>
  <mime-type type="application/x-puertas-replay">
    <comment>Puertas replay</comment>
    <comment xml:lang="es">partida de Puertas</comment>
    <comment xml:lang="pt_BR">partida do Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.partida"/>
  </mime-type>
  <mime-type type="application/x-puertas-pack">
    <comment>Puertas level pack</comment>
    <comment xml:lang="es">paquete de niveles de Puertas</comment>
    <comment xml:lang="pt_BR">pacote de fases do Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.paquete"/>
  </mime-type>
</mime-info>
