<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-puertas-map">
    <comment>Puertas Snake map</comment>
    <comment xml:lang="es">mapa de Snake de Puertas</comment>
    <comment xml:lang="pt_BR">mapa do Snake do Puertas</comment>
    <comment xml:lang="fr">carte de Snake de Puertas</comment>
    <comment xml:lang="de">Puertas-Snake-Karte</comment>
    <comment xml:lang="zh_CN">Puertas 斯内克地图</comment>
    <comment xml:lang="ar">خريطة سنيك من Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.mapa"/>
  </mime-type>
  <mime-type type="application/x-puertas-tower">
    <comment>Puertas tower</comment>
    <comment xml:lang="es">torre de Puertas</comment>
    <comment xml:lang="pt_BR">torre do Puertas</comment>
    <comment xml:lang="fr">tour de Puertas</comment>
    <comment xml:lang="de">Puertas-Turm</comment>
    <comment xml:lang="zh_CN">Puertas 高塔</comment>
    <comment xml:lang="ar">برج من Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.torre"/>
  </mime-type>
  <mime-type type="application/x-puertas-street">
    <comment>Puertas street</comment>
    <comment xml:lang="es">calle de Puertas</comment>
    <comment xml:lang="pt_BR">rua do Puertas</comment>
    <comment xml:lang="fr">rue de Puertas</comment>
    <comment xml:lang="de">Puertas-Straße</comment>
    <comment xml:lang="zh_CN">Puertas 街道</comment>
    <comment xml:lang="ar">شارع من Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.calle"/>
  </mime-type>
  <mime-type type="application/x-puertas-replay">
    <comment>Puertas replay</comment>
    <comment xml:lang="es">partida de Puertas</comment>
    <comment xml:lang="pt_BR">partida do Puertas</comment>
    <comment xml:lang="fr">partie de Puertas</comment>
    <comment xml:lang="de">Puertas-Partie</comment>
    <comment xml:lang="zh_CN">Puertas 回放</comment>
    <comment xml:lang="ar">تسجيل من Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.partida"/>
  </mime-type>
  <mime-type type="application/x-puertas-pack">
    <comment>Puertas level pack</comment>
    <comment xml:lang="es">paquete de niveles de Puertas</comment>
    <comment xml:lang="pt_BR">pacote de fases do Puertas</comment>
    <comment xml:lang="fr">pack de niveaux de Puertas</comment>
    <comment xml:lang="de">Puertas-Levelpaket</comment>
    <comment xml:lang="zh_CN">Puertas 关卡包</comment>
    <comment xml:lang="ar">حزمة مراحل من Puertas</comment>
    <sub-class-of type="application/json"/>
    <icon name="puertas"/>
    <glob pattern="*.paquete"/>
  </mime-type>
</mime-info>
