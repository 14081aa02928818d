<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="es">
<context>
    <name>Puertas</name>
    <message numerus="yes">
        <source>Se gana en %n turno(s).</source>
        <translation>
            <numerusform>Se gana en %n turno.</numerusform>
            <numerusform>Se gana en %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n turno(s), o quizás en menos.</source>
        <translation>
            <numerusform>Se gana en %n turno, o quizás en menos.</numerusform>
            <numerusform>Se gana en %n turnos, o quizás en menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Se gana en %n tic(s), sin ítems.</source>
        <translation>
            <numerusform>Se gana en %n tic, sin ítems.</numerusform>
            <numerusform>Se gana en %n tics, sin ítems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Récord: %n caramelo(s). Visitas: %1.</source>
        <translation>
            <numerusform>Récord: %n caramelo. Visitas: %1.</numerusform>
            <numerusform>Récord: %n caramelos. Visitas: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tardaste %n turno(s). El par es %1.</source>
        <translation>
            <numerusform>Tardaste %n turno. El par es %1.</numerusform>
            <numerusform>Tardaste %n turnos. El par es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agarrá %n llave(s) para abrir la salida.</source>
        <translation>
            <numerusform>Agarrá %n llave para abrir la salida.</numerusform>
            <numerusform>Agarrá %n llaves para abrir la salida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Te vieron %n guardia(s) a la vez.</source>
        <translation>
            <numerusform>Te vio %n guardia.</numerusform>
            <numerusform>Te vieron %n guardias a la vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tiene que ser una lista de %n valor(es).</source>
        <translation>
            <numerusform>Tiene que ser una lista de %n valor.</numerusform>
            <numerusform>Tiene que ser una lista de %n valores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hay %n error(es) más.</source>
        <translation>
            <numerusform>Hay %n error más.</numerusform>
            <numerusform>Hay %n errores más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightSession</name>
    <message numerus="yes">
        <source>¡%n caramelo(s)!</source>
        <translation>
            <numerusform>¡%n caramelo!</numerusform>
            <numerusform>¡%n caramelos!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hubo %n visita(s).</source>
        <translation>
            <numerusform>Hubo %n visita.</numerusform>
            <numerusform>Hubo %n visitas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::halloween::NightView</name>
    <message numerus="yes">
        <source>%1 le da %n caramelo(s) a %2 y dice: «%3»</source>
        <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
        <translation>
            <numerusform>%1 le da %n caramelo a %2 y dice: «%3»</numerusform>
            <numerusform>%1 le da %n caramelos a %2 y dice: «%3»</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::halloween::StreetScene</name>
    <message numerus="yes">
        <source>Queda(n) %n caramelo(s).</source>
        <translation>
            <numerusform>Queda %n caramelo.</numerusform>
            <numerusform>Quedan %n caramelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tito conseguiría %n caramelo(s).</source>
        <translation>
            <numerusform>Tito conseguiría %n caramelo.</numerusform>
            <numerusform>Tito conseguiría %n caramelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Juanita conseguiría %n caramelo(s).</source>
        <translation>
            <numerusform>Juanita conseguiría %n caramelo.</numerusform>
            <numerusform>Juanita conseguiría %n caramelos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolo conseguiría %n, si pidiera.</source>
        <translation>
            <numerusform>Rolo conseguiría %n, si pidiera.</numerusform>
            <numerusform>Rolo conseguiría %n, si pidiera.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::snake::MissionOptions</name>
    <message numerus="yes">
        <source>Récord: %n turno(s). Estrellas: %1.</source>
        <translation>
            <numerusform>Récord: %n turno. Estrellas: %1.</numerusform>
            <numerusform>Récord: %n turnos. Estrellas: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::snake::MissionSession</name>
    <message numerus="yes">
        <source>Pista: deshacé %n turno(s).</source>
        <translation>
            <numerusform>Pista: deshacé %n turno.</numerusform>
            <numerusform>Pista: deshacé %n turnos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puertas::tower::RacerPanel</name>
    <message numerus="yes">
        <source>y %n más</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
</context>
</TS>
