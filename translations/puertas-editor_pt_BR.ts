<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="es">
    <context>
        <name>16 Editor window</name>
        <message>
            <source>Las flechas mueven el cursor. Espacio hace clic, Enter agarra y suelta, y Retroceso borra.</source>
            <translation>As setas movem o cursor. Espaço clica, Enter pega e solta, e Backspace apaga.</translation>
        </message>
        <message>
            <source>Hacé clic para poner un adorno, o arrastrá uno. Con Mayús va encima de otro. El clic derecho borra.</source>
            <translation>Clique para pôr um enfeite, ou arraste um. Com Shift ele fica sobre outro. O botão direito apaga.</translation>
        </message>
        <message>
            <source>Los adornos van dentro del nivel.</source>
            <translation>Os enfeites ficam dentro da fase.</translation>
        </message>
        <message>
            <source>El límite de adornos de un nivel es %1.</source>
            <extracomment>%1 is the most ornaments (decorative pictures and signs) that a level can have.</extracomment>
            <translation>O limite de enfeites de uma fase é %1.</translation>
        </message>
        <message>
            <source>Mover</source>
            <extracomment>A step of the undo history: something was dragged to another place.</extracomment>
            <translation>Mover</translation>
        </message>
        <message>
            <source>Decorar</source>
            <extracomment>A step of the undo history, on a level's ornaments.</extracomment>
            <translation>Decorar</translation>
        </message>
        <message>
            <source>Cartel</source>
            <extracomment>A noun: an ornament with words written on it, and the field for those words.</extracomment>
            <translation>Cartaz</translation>
        </message>
        <message>
            <source>Adornos</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Enfeites</translation>
        </message>
        <message>
            <source>Cambiar el tamaño de un adorno</source>
            <translation>Mudar o tamanho de um enfeite</translation>
        </message>
        <message>
            <source>Escribir un cartel</source>
            <extracomment>A step of the undo history: the words on a decorative signboard were edited.</extracomment>
            <translation>Escrever um cartaz</translation>
        </message>
        <message>
            <source>&amp;Decorar</source>
            <extracomment>A tool that puts ornaments and signs on a level.</extracomment>
            <translation>&amp;Decorar</translation>
        </message>
        <message>
            <source>Se exportó a %1</source>
            <extracomment>%1 is the path of the file that was written.</extracomment>
            <translation>Exportado para %1</translation>
        </message>
        <message>
            <source>Todos los archivos</source>
            <translation>Todos os arquivos</translation>
        </message>
        <message>
            <source>Agregar niveles</source>
            <translation>Adicionar fases</translation>
        </message>
        <message>
            <source>Sin título</source>
            <translation>Sem título</translation>
        </message>
        <message>
            <source>Entendido</source>
            <extracomment>A button that dismisses a notice.</extracomment>
            <translation>Entendi</translation>
        </message>
        <message>
            <source>Paleta</source>
            <extracomment>The panel of pieces that can be put on a level; not of colours.</extracomment>
            <translation>Paleta</translation>
        </message>
        <message>
            <source>Imagen %1</source>
            <extracomment>%1 is a number, from 1. Names one of the author's own pictures in a list.</extracomment>
            <translation>Imagem %1</translation>
        </message>
        <message>
            <source>Cambiar «%1»</source>
            <extracomment>A step of the history. %1 is the name of a property, such as Ancho.</extracomment>
            <translation>Alterar “%1”</translation>
        </message>
        <message>
            <source>Nombre</source>
            <extracomment>The field for the name of a level or a pack; not of a person.</extracomment>
            <translation>Nome</translation>
        </message>
        <message>
            <source>Autor</source>
            <extracomment>The field for who made a level or a pack.</extracomment>
            <translation>Autor</translation>
        </message>
        <message>
            <source>Para quien juega</source>
            <extracomment>A heading over the fields for a level's briefing and tip, which players read.</extracomment>
            <translation>Para quem joga</translation>
        </message>
        <message>
            <source>Introducción</source>
            <extracomment>The field for the text that introduces a level to its player.</extracomment>
            <translation>Introdução</translation>
        </message>
        <message>
            <source>Problemas</source>
            <extracomment>What a screen reader calls the list of a level's errors and warnings.</extracomment>
            <translation>Problemas</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n problema(s) más.</source>
            <extracomment>Ends a list of errors and warnings that was cut short. %n is how many are left out.</extracomment>
            <translation>
                <numerusform>Há mais %n problema.</numerusform>
                <numerusform>Há mais %n problemas.</numerusform>
            </translation>
        </message>
        <message>
            <source>No se puede escribir en esa carpeta.</source>
            <translation>Não é possível gravar nessa pasta.</translation>
        </message>
        <message>
            <source>Ahora contiene otra clase de nivel.</source>
            <translation>Agora ele contém outro tipo de fase.</translation>
        </message>
        <message>
            <source>Recargar el archivo</source>
            <translation>Recarregar o arquivo</translation>
        </message>
        <message>
            <source>Al abrirlo</source>
            <extracomment>The first entry of the history: the level before any edit.</extracomment>
            <translation>Ao abrir</translation>
        </message>
        <message>
            <source>Historial</source>
            <extracomment>The panel that lists the edits that can be undone.</extracomment>
            <translation>Histórico</translation>
        </message>
        <message>
            <source>Propiedades</source>
            <extracomment>The panel with the settings of the level or pack, and of what is selected.</extracomment>
            <translation>Propriedades</translation>
        </message>
        <message>
            <source>Problemas y análisis</source>
            <translation>Problemas e análise</translation>
        </message>
        <message>
            <source>Mapas de Snake</source>
            <translation>Mapas do Snake</translation>
        </message>
        <message>
            <source>&amp;Mapa de Snake</source>
            <translation>&amp;Mapa do Snake</translation>
        </message>
        <message>
            <source>Torres</source>
            <extracomment>A file type in the save dialog: levels of the game The Tower.</extracomment>
            <translation>Torres</translation>
        </message>
        <message>
            <source>&amp;Torre</source>
            <extracomment>An entry of the New menu: makes a blank level of the game The Tower.</extracomment>
            <translation>&amp;Torre</translation>
        </message>
        <message>
            <source>C&amp;alle de Halloween</source>
            <translation>&amp;Rua do Halloween</translation>
        </message>
        <message>
            <source>&amp;Paquete de niveles</source>
            <translation>&amp;Pacote de fases</translation>
        </message>
        <message>
            <source>&amp;Editar</source>
            <extracomment>A menu of the menu bar, with Undo, Copy and Paste.</extracomment>
            <translation>&amp;Editar</translation>
        </message>
        <message>
            <source>Cor&amp;tar</source>
            <extracomment>In the Edit menu: moves the selection to the clipboard.</extracomment>
            <translation>Recor&amp;tar</translation>
        </message>
        <message>
            <source>&amp;Copiar</source>
            <extracomment>In the Edit menu: copies the selection to the clipboard.</extracomment>
            <translation>&amp;Copiar</translation>
        </message>
        <message>
            <source>&amp;Pegar</source>
            <extracomment>In the Edit menu: inserts what is on the clipboard.</extracomment>
            <translation>Co&amp;lar</translation>
        </message>
        <message>
            <source>D&amp;uplicar</source>
            <extracomment>A verb, in the Edit menu: adds a copy of the selection to the level.</extracomment>
            <translation>D&amp;uplicar</translation>
        </message>
        <message>
            <source>&amp;Borrar</source>
            <extracomment>In the Edit menu: removes what is selected.</extracomment>
            <translation>&amp;Apagar</translation>
        </message>
        <message>
            <source>&amp;Seleccionar todo</source>
            <translation>&amp;Selecionar tudo</translation>
        </message>
        <message>
            <source>&amp;Deshacer</source>
            <extracomment>In the Edit menu: takes back the last edit.</extracomment>
            <translation>&amp;Desfazer</translation>
        </message>
        <message>
            <source>&amp;Rehacer</source>
            <extracomment>In the Edit menu: makes again the edit that was undone.</extracomment>
            <translation>&amp;Refazer</translation>
        </message>
        <message>
            <source>No hay nada que se pueda pegar acá.</source>
            <translation>Não há nada que possa ser colado aqui.</translation>
        </message>
        <message>
            <source>&amp;Herramientas</source>
            <extracomment>A menu of the menu bar, with the drawing tools, such as the brush and the eraser.</extracomment>
            <translation>&amp;Ferramentas</translation>
        </message>
        <message>
            <source>&amp;Nivel</source>
            <extracomment>A menu of the menu bar, with commands for the game level being edited.</extracomment>
            <translation>Fa&amp;se</translation>
        </message>
        <message>
            <source>Barra principal</source>
            <translation>Barra principal</translation>
        </message>
        <message>
            <source>Barra de herramientas</source>
            <extracomment>The name of the toolbar with the drawing tools, as opposed to the main toolbar.</extracomment>
            <translation>Barra de ferramentas</translation>
        </message>
        <message>
            <source>%1 — Editor de Puertas</source>
            <extracomment>The window's title. %1 is the name of the open level or pack.</extracomment>
            <translation>%1 — Editor do Puertas</translation>
        </message>
        <message>
            <source>Editor de Puertas</source>
            <translation>Editor do Puertas</translation>
        </message>
        <message>
            <source>Todavía no se puede jugar.</source>
            <translation>Ainda não dá para jogar.</translation>
        </message>
        <message>
            <source>Se muestra una partida sin terminar.</source>
            <translation>Mostrando uma partida inacabada.</translation>
        </message>
        <message numerus="yes">
            <source>Se muestra una noche de %n caramelo(s).</source>
            <extracomment>Said on opening a replay of a Halloween street. %n is the candy collected in it.</extracomment>
            <translation>
                <numerusform>Mostrando uma noite de %n doce.</numerusform>
                <numerusform>Mostrando uma noite de %n doces.</numerusform>
            </translation>
        </message>
        <message>
            <source>Se muestra una carrera de %1.</source>
            <extracomment>Said on opening a replay of a tower. %1 is the race's time, such as 0:42.5.</extracomment>
            <translation>Mostrando uma corrida de %1.</translation>
        </message>
        <message numerus="yes">
            <source>Se muestra una partida ganada en %n turno(s).</source>
            <extracomment>A pasted run is drawn on the map. %n is its turns, and %1 the turn in which it ends.</extracomment>
            <translation>
                <numerusform>Mostrando uma partida vencida em %n turno.</numerusform>
                <numerusform>Mostrando uma partida vencida em %n turnos.</numerusform>
            </translation>
        </message>
        <message>
            <source>Se muestra una captura en el turno %1.</source>
            <extracomment>A pasted run is drawn on the map. %n is its turns, and %1 the turn in which it ends.</extracomment>
            <translation>Mostrando uma captura no turno %1.</translation>
        </message>
        <message>
            <source>Código copiado, con tu partida ganada como prueba.</source>
            <translation>Código copiado, com a sua vitória como prova.</translation>
        </message>
        <message>
            <source>&amp;Exportar</source>
            <extracomment>A verb: the submenu of File that writes a web page, a GIF or a picture.</extracomment>
            <translation>&amp;Exportar</translation>
        </message>
        <message>
            <source>Página &amp;web…</source>
            <translation>Página da &amp;web…</translation>
        </message>
        <message>
            <source>&amp;GIF de la solución…</source>
            <translation>&amp;GIF da solução…</translation>
        </message>
        <message>
            <source>&amp;Imagen u otro archivo…</source>
            <translation>&amp;Imagem ou outro arquivo…</translation>
        </message>
        <message>
            <source>Imágenes con el &amp;título</source>
            <translation>Imagens com o &amp;título</translation>
        </message>
        <message>
            <source>Imágenes con el &amp;recorrido</source>
            <translation>Imagens com o t&amp;rajeto</translation>
        </message>
        <message>
            <source>Niveles, paquetes y partidas</source>
            <translation>Fases, pacotes e partidas</translation>
        </message>
        <message>
            <source>Abrir</source>
            <extracomment>A verb: the title of the dialog that chooses files to open.</extracomment>
            <translation>Abrir</translation>
        </message>
        <message>
            <source>Imagen</source>
            <extracomment>A file type in the export dialog: a PNG picture of the level.</extracomment>
            <translation>Imagem</translation>
        </message>
        <message>
            <source>Tablero de texto</source>
            <extracomment>A file type in the export dialog: a Snake map drawn with text characters.</extracomment>
            <translation>Tabuleiro de texto</translation>
        </message>
        <message>
            <source>GIF animado</source>
            <translation>GIF animado</translation>
        </message>
        <message>
            <source>Página web</source>
            <translation>Página da web</translation>
        </message>
        <message>
            <source>Exportar</source>
            <extracomment>A verb: the title of the dialog that asks which file to export to.</extracomment>
            <translation>Exportar</translation>
        </message>
        <message>
            <source>&amp;Abrir…</source>
            <extracomment>In the File menu: asks for files to open.</extracomment>
            <translation>&amp;Abrir…</translation>
        </message>
        <message>
            <source>&amp;Guardar</source>
            <extracomment>In the File menu: writes the level or pack to its file.</extracomment>
            <translation>&amp;Salvar</translation>
        </message>
        <message>
            <source>Guardar c&amp;omo…</source>
            <translation>Salvar c&amp;omo…</translation>
        </message>
        <message>
            <source>&amp;Jugar</source>
            <extracomment>A command that play-tests the level or pack being edited; not media playback.</extracomment>
            <translation>&amp;Jogar</translation>
        </message>
        <message>
            <source>&amp;Ir a los juegos</source>
            <translation>&amp;Ir para os jogos</translation>
        </message>
        <message>
            <source>&amp;Cerrar la pestaña</source>
            <translation>&amp;Fechar a aba</translation>
        </message>
        <message>
            <source>&amp;Nuevo</source>
            <extracomment>The submenu of File that makes a new map, tower, street or pack.</extracomment>
            <translation>&amp;Novo</translation>
        </message>
        <message>
            <source>Un regalo de &amp;ejemplo</source>
            <translation>Um presente de &amp;exemplo</translation>
        </message>
        <message>
            <source>&amp;Recientes</source>
            <extracomment>The submenu of File that lists recently opened files.</extracomment>
            <translation>Re&amp;centes</translation>
        </message>
        <message>
            <source>Todavía no abriste ningún archivo</source>
            <translation>Você ainda não abriu nenhum arquivo</translation>
        </message>
        <message>
            <source>&amp;Atajos de teclado</source>
            <translation>&amp;Atalhos de teclado</translation>
        </message>
        <message>
            <source>Pestañas abiertas</source>
            <extracomment>A heading over the levels of the tabs that are open; not a command.</extracomment>
            <translation>Abas abertas</translation>
        </message>
        <message>
            <source>Desde &amp;archivos…</source>
            <translation>De &amp;arquivos…</translation>
        </message>
        <message>
            <source>Editar un nivel</source>
            <translation>Editar uma fase</translation>
        </message>
        <message>
            <source>Seguir al paquete</source>
            <extracomment>A step of the undo history: a level's tab was updated to match its pack.</extracomment>
            <translation>Acompanhar o pacote</translation>
        </message>
        <message>
            <source>Cambios sin guardar</source>
            <translation>Alterações não salvas</translation>
        </message>
        <message>
            <source>¿Querés guardar los cambios de «%1»?</source>
            <extracomment>%1 is the name of a level or a pack, or of its file.</extracomment>
            <translation>Quer salvar as alterações de “%1”?</translation>
        </message>
        <message>
            <source>Otro programa cambió el archivo de «%1». Si guardás, esos cambios se pierden.</source>
            <extracomment>%1 is the name of the level or pack being saved, or of its file.</extracomment>
            <translation>Outro programa alterou o arquivo de “%1”. Se você salvar, essas alterações serão perdidas.</translation>
        </message>
        <message>
            <source>El archivo cambió</source>
            <translation>O arquivo mudou</translation>
        </message>
        <message numerus="yes">
            <source>El editor se cerró de golpe y quedaron cambios sin guardar en %n pestaña(s).</source>
            <extracomment>Shown at the first start after a crash. %n counts the tabs that can be recovered.</extracomment>
            <translation>
                <numerusform>O editor fechou de repente e ficaram alterações não salvas em %n aba.</numerusform>
                <numerusform>O editor fechou de repente e ficaram alterações não salvas em %n abas.</numerusform>
            </translation>
        </message>
        <message>
            <source>Recuperar</source>
            <extracomment>A button that brings back the unsaved work left by a crash.</extracomment>
            <translation>Recuperar</translation>
        </message>
        <message>
            <source>Descartar</source>
            <extracomment>A button that throws away the unsaved work left by a crash.</extracomment>
            <translation>Descartar</translation>
        </message>
        <message>
            <source>Recuperar el borrador</source>
            <translation>Recuperar o rascunho</translation>
        </message>
        <message>
            <source>En lo que copiaste no hay ningún informe. %1</source>
            <extracomment>A report is a player's results. %1 is empty, or sentences on codes that were skipped.</extracomment>
            <translation>Não há nenhum relatório no que você copiou. %1</translation>
        </message>
        <message numerus="yes">
            <source>Se leyó el informe de %n jugador(es). El detalle está en «Jugadores».</source>
            <extracomment>%n counts the players whose results were taken in. “Players” is a tab of the pack.</extracomment>
            <translation>
                <numerusform>Foi lido o relatório de %n jogador. Os detalhes estão em “Jogadores”.</numerusform>
                <numerusform>Foram lidos os relatórios de %n jogadores. Os detalhes estão em “Jogadores”.</numerusform>
            </translation>
        </message>
        <message>
            <source>Atajos de teclado</source>
            <translation>Atalhos de teclado</translation>
        </message>
        <message>
            <source>Para</source>
            <extracomment>Heads the column of what each shortcut does: &quot;in order to&quot;. &quot;Action&quot; would also do.</extracomment>
            <translation>Para</translation>
        </message>
        <message>
            <source>En el lienzo</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Na tela</translation>
        </message>
        <message>
            <source>Mover el cursor</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Mover o cursor</translation>
        </message>
        <message>
            <source>Flechas; con Ctrl, de a cuatro</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Setas; com Ctrl, de quatro em quatro</translation>
        </message>
        <message>
            <source>Clic</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Clique</translation>
        </message>
        <message>
            <source>Clic derecho</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Clique direito</translation>
        </message>
        <message>
            <source>Retroceso</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Backspace</translation>
        </message>
        <message>
            <source>Arrastrar</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Arrastar</translation>
        </message>
        <message>
            <source>Enter, flechas, Enter</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Enter, setas, Enter</translation>
        </message>
        <message>
            <source>Cancelar, o volver de un panel</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.</extracomment>
            <translation>Cancelar, ou voltar de um painel</translation>
        </message>
        <message>
            <source>Armá tu propio nivel</source>
            <translation>Monte sua própria fase</translation>
        </message>
        <message>
            <source>Dibujalo y apretá F5 para jugarlo. También podés pegar acá un código o un tablero de texto.</source>
            <translation>Desenhe-o e aperte F5 para jogar. Você também pode colar aqui um código ou um tabuleiro de texto.</translation>
        </message>
        <message>
            <source>Recientes</source>
            <extracomment>A heading over the recently opened files, on the start page.</extracomment>
            <translation>Recentes</translation>
        </message>
        <message>
            <source>Otro programa cambió el archivo, y acá tenés cambios sin guardar.</source>
            <translation>Outro programa alterou o arquivo, e aqui você tem alterações não salvas.</translation>
        </message>
        <message>
            <source>Recargarlo</source>
            <extracomment>A button that reloads a file changed by another program; &quot;it&quot; is the file.</extracomment>
            <translation>Recarregar</translation>
        </message>
        <message>
            <source>Seguir con los míos</source>
            <translation>Manter as minhas</translation>
        </message>
        <message>
            <source>&amp;Generar al azar</source>
            <translation>&amp;Gerar ao acaso</translation>
        </message>
        <message>
            <source>Copiar un nivel del &amp;juego</source>
            <translation>Copiar uma fase do &amp;jogo</translation>
        </message>
        <message>
            <source>Mapa «%1»</source>
            <extracomment>A menu entry that generates a Snake map. %1 is a mission's name, such as Hangar.</extracomment>
            <translation>Mapa “%1”</translation>
        </message>
        <message>
            <source>Torre de dificultad %1</source>
            <extracomment>A menu entry that generates a tower. %1 is its difficulty, a number from 1.</extracomment>
            <translation>Torre de dificuldade %1</translation>
        </message>
        <message>
            <source>Torre con trampas</source>
            <extracomment>Tricks are legal moves against a rival, such as slamming a door; not traps or cheats.</extracomment>
            <translation>Torre com truques</translation>
        </message>
        <message>
            <source>Calle de dificultad %1</source>
            <extracomment>A menu entry that generates a Halloween street. %1 is its difficulty, from 1 to 3.</extracomment>
            <translation>Rua de dificuldade %1</translation>
        </message>
        <message>
            <source>La campaña entera</source>
            <translation>A campanha inteira</translation>
        </message>
        <message>
            <source>&amp;Ver</source>
            <extracomment>A menu of the menu bar, with the zoom and the panels.</extracomment>
            <translation>E&amp;xibir</translation>
        </message>
        <message>
            <source>&amp;Acercar</source>
            <extracomment>In the View menu: shows the level larger.</extracomment>
            <translation>&amp;Aproximar</translation>
        </message>
        <message>
            <source>A&amp;lejar</source>
            <extracomment>In the View menu: shows the level smaller.</extracomment>
            <translation>A&amp;fastar</translation>
        </message>
        <message>
            <source>Ver &amp;todo</source>
            <extracomment>In the View menu: zooms so that the whole level is in sight.</extracomment>
            <translation>Ver &amp;tudo</translation>
        </message>
        <message>
            <source>Pestaña &amp;siguiente</source>
            <translation>&amp;Próxima aba</translation>
        </message>
        <message>
            <source>Pestaña a&amp;nterior</source>
            <translation>Aba a&amp;nterior</translation>
        </message>
        <message>
            <source>Niveles abiertos</source>
            <extracomment>What a screen reader calls the tab bar: the levels that are open. Not a command.</extracomment>
            <translation>Fases abertas</translation>
        </message>
        <message>
            <source>No se pudo hacer la copia de recuperación, así que guardá seguido.</source>
            <translation>Não foi possível fazer a cópia de recuperação, então salve com frequência.</translation>
        </message>
        <message>
            <source>Está abierto en otra pestaña. Cerrala primero.</source>
            <translation>Está aberto em outra aba. Feche-a primeiro.</translation>
        </message>
    </context>
    <context>
        <name>17 Difficulty and advice</name>
        <message>
            <source>Sugerencias</source>
            <extracomment>A heading over the edits that the editor proposes for a level.</extracomment>
            <translation>Sugestões</translation>
        </message>
        <message>
            <source>Más difícil</source>
            <extracomment>A button that looks for edits that make the level harder.</extracomment>
            <translation>Mais difícil</translation>
        </message>
        <message>
            <source>Busca cambios chicos que lo hagan más difícil.</source>
            <translation>Procura pequenas mudanças que o deixem mais difícil.</translation>
        </message>
        <message>
            <source>Más fácil</source>
            <extracomment>A button that looks for edits that make the level easier.</extracomment>
            <translation>Mais fácil</translation>
        </message>
        <message>
            <source>Busca cambios chicos que lo hagan más fácil.</source>
            <translation>Procura pequenas mudanças que o deixem mais fácil.</translation>
        </message>
        <message>
            <source>Emparejar</source>
            <extracomment>A button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.</extracomment>
            <translation>Equilibrar</translation>
        </message>
        <message>
            <source>Ajustar</source>
            <extracomment>A button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.</extracomment>
            <translation>Ajustar</translation>
        </message>
        <message>
            <source>Busca cambios chicos que repartan mejor las victorias.</source>
            <extracomment>A button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.</extracomment>
            <translation>Procura pequenas mudanças que dividam melhor as vitórias.</translation>
        </message>
        <message>
            <source>Busca cambios chicos que cierren atajos y dejen menos de sobra.</source>
            <extracomment>A button that seeks edits to make a tower fairer, or to leave a level fewer shortcuts.</extracomment>
            <translation>Procura pequenas mudanças que fechem atalhos e deixem menos folga.</translation>
        </message>
        <message>
            <source>Cerca de</source>
            <extracomment>A button, before a field with a difficulty.</extracomment>
            <translation>Perto de</translation>
        </message>
        <message>
            <source>Busca hasta tres cambios chicos que lo dejen cerca de esta dificultad.</source>
            <translation>Procura até três pequenas mudanças que o deixem perto desta dificuldade.</translation>
        </message>
        <message>
            <source>Dificultad buscada</source>
            <translation>Dificuldade desejada</translation>
        </message>
        <message>
            <source>Avance del análisis</source>
            <translation>Progresso da análise</translation>
        </message>
        <message>
            <source>Detener</source>
            <extracomment>A button that pauses the analysis of a level.</extracomment>
            <translation>Parar</translation>
        </message>
        <message>
            <source>Probando cambios…</source>
            <translation>Testando mudanças…</translation>
        </message>
        <message>
            <source>Ninguno de los cambios probados lo logra.</source>
            <translation>Nenhuma das mudanças testadas consegue isso.</translation>
        </message>
        <message>
            <source>Con uno de estos cambios se gana:</source>
            <translation>Com uma destas mudanças dá para vencer:</translation>
        </message>
        <message>
            <source>Hacé clic en un cambio para aplicarlo:</source>
            <translation>Clique em uma mudança para aplicá-la:</translation>
        </message>
        <message>
            <source>Probador</source>
            <extracomment>A booth on a Halloween street where the kids change costume.</extracomment>
            <translation>Provador</translation>
        </message>
        <message>
            <source>%1: el arreglo más suave</source>
            <extracomment>%1 is such as &quot;Par 12, dificultad 20&quot;.</extracomment>
            <translation>%1: o conserto mais suave</translation>
        </message>
        <message>
            <source>Par %1, dificultad %2</source>
            <extracomment>After a suggested edit: %1 is the fewest turns to win; %2 is the difficulty, 0 to 100.</extracomment>
            <translation>Par %1, dificuldade %2</translation>
        </message>
        <message>
            <source>Quitar: %1</source>
            <extracomment>A suggested edit. %1 is a piece and its cell, such as Guard (3,4).</extracomment>
            <translation>Remover: %1</translation>
        </message>
        <message>
            <source>Abrir la pared de %1</source>
            <extracomment>A suggested edit: turn a wall into floor. %1 is its cell, such as (3,4).</extracomment>
            <translation>Abrir a parede de %1</translation>
        </message>
        <message>
            <source>Invertir la ronda de %1</source>
            <extracomment>A suggested edit: a guard walks his round the other way. %1 is his cell, such as (3,4).</extracomment>
            <translation>Inverter a ronda de %1</translation>
        </message>
        <message>
            <source>Adelantar al guardia de %1</source>
            <extracomment>A suggested edit: a guard starts a step further along his round. %1 is his cell, such as (3,4).</extracomment>
            <translation>Adiantar o guarda de %1</translation>
        </message>
        <message>
            <source>Atrasar al guardia de %1</source>
            <extracomment>A suggested edit: a guard starts a step further back on his round. %1 is his cell, such as (3,4).</extracomment>
            <translation>Atrasar o guarda de %1</translation>
        </message>
        <message>
            <source>Adelantar la cámara de %1</source>
            <extracomment>A suggested edit: a security camera's sweep runs one turn ahead. %1 is its cell, such as (3,4).</extracomment>
            <translation>Adiantar a câmera de %1</translation>
        </message>
        <message>
            <source>Agregar: %1 %2</source>
            <extracomment>A suggested edit. %1 is a piece, such as Guard; %2 is a cell, such as (3,4).</extracomment>
            <translation>Adicionar: %1 %2</translation>
        </message>
        <message>
            <source>Agregar una ronda de %1 a %2</source>
            <extracomment>A suggested edit: a guard who walks between the cells %1 and %2, such as (3,4).</extracomment>
            <translation>Adicionar uma ronda de %1 a %2</translation>
        </message>
        <message>
            <source>Agregar un conducto de %1 a %2</source>
            <extracomment>A suggested edit: a duct to crawl through, between the cells %1 and %2, such as (3,4).</extracomment>
            <translation>Adicionar um duto de %1 a %2</translation>
        </message>
        <message>
            <source>Cerrar la salida, con un cajón y una placa en %1</source>
            <extracomment>A suggested edit: gates bar the exit until a crate is pushed onto a pressure plate. %1 is the plate's cell, such as (3,4).</extracomment>
            <translation>Fechar a saída, com um caixote e uma placa em %1</translation>
        </message>
        <message>
            <source>Sube más de a poco en este orden: %1.</source>
            <extracomment>%1 is a list of the numbers of levels.</extracomment>
            <translation>Sobe mais aos poucos nesta ordem: %1.</translation>
        </message>
        <message>
            <source>Botín %1, dificultad %2</source>
            <extracomment>After a suggested edit: %1 is the most candy to be had; %2 is the difficulty, 0 to 100.</extracomment>
            <translation>Coleta %1, dificuldade %2</translation>
        </message>
        <message numerus="yes">
            <source>Dar %n paso(s)</source>
            <extracomment>A suggested edit. %n is the new total of steps that the kids may walk in the night.</extracomment>
            <translation>
                <numerusform>Dar %n passo</numerusform>
                <numerusform>Dar %n passos</numerusform>
            </translation>
        </message>
        <message>
            <source>Quitar el probador de %1</source>
            <extracomment>A suggested edit. %1 is the changing room's cell, such as (3,4).</extracomment>
            <translation>Tirar o provador de %1</translation>
        </message>
        <message>
            <source>Quitar el obstáculo de %1</source>
            <extracomment>A suggested edit. %1 is the obstacle's cell, such as (3,4).</extracomment>
            <translation>Tirar o obstáculo de %1</translation>
        </message>
        <message>
            <source>Poner un obstáculo en %1</source>
            <extracomment>A suggested edit. %1 is a cell of the street, such as (3,4).</extracomment>
            <translation>Pôr um obstáculo em %1</translation>
        </message>
        <message>
            <source>Que abra primero %1 en %2</source>
            <extracomment>A suggested edit: who answers the door first. %1 is a resident's name; %2 is the house's cell, such as (3,4).</extracomment>
            <translation>%1 abre primeiro em %2</translation>
        </message>
        <message>
            <source>Dificultad %1</source>
            <extracomment>%1 is a tower's difficulty after a suggested edit, from 0 to 100.</extracomment>
            <translation>Dificuldade %1</translation>
        </message>
        <message>
            <source>Mario gana el %1% y Luigi el %2%</source>
            <extracomment>%1 and %2 are the percentages of races that each wins, after a suggested edit.</extracomment>
            <translation>Mario vence %1% e Luigi %2%</translation>
        </message>
        <message>
            <source>Que %1 largue en la celda %2</source>
            <extracomment>A suggested edit. %1 is Mario or Luigi; %2 is the number of the cell he starts on.</extracomment>
            <translation>%1 larga na célula %2</translation>
        </message>
        <message>
            <source>Intercambiar las puertas %1 y %2 del piso %3</source>
            <extracomment>A suggested edit. %1 and %2 are doors' numbers; %3 is the number of a tower's floor.</extracomment>
            <translation>Trocar as portas %1 e %2 do andar %3</translation>
        </message>
        <message>
            <source>Rival: %1</source>
            <extracomment>A suggested edit. %1 is the bot to race against, such as Expert bot.</extracomment>
            <translation>Rival: %1</translation>
        </message>
        <message>
            <source>Quitar la corriente de aire</source>
            <translation>Tirar o vento</translation>
        </message>
        <message>
            <source>Poner la corriente de aire</source>
            <translation>Pôr o vento</translation>
        </message>
        <message>
            <source>Mover: %1 %2 a %3</source>
            <extracomment>A suggested edit. %1 is a piece or a character; %2 is its cell, such as (3,4); %3 is the cell it moves to.</extracomment>
            <translation>Mover: %1 %2 para %3</translation>
        </message>
        <message>
            <source>Ir al caramelo más cercano no alcanza.</source>
            <translation>Ir ao doce mais próximo não basta.</translation>
        </message>
        <message numerus="yes">
            <source>Hay que cambiar de disfraz o de chico %n vez(ces).</source>
            <extracomment>Why a street is hard. %n counts the best route's switches of costume or of who walks.</extracomment>
            <translation>
                <numerusform>É preciso trocar de fantasia ou de criança %n vez.</numerusform>
                <numerusform>É preciso trocar de fantasia ou de criança %n vezes.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay que planear %n visita(s).</source>
            <extracomment>Why a street is hard. %n counts the visits to houses on the best route.</extracomment>
            <translation>
                <numerusform>É preciso planejar %n visita.</numerusform>
                <numerusform>É preciso planejar %n visitas.</numerusform>
            </translation>
        </message>
        <message>
            <source>No se puede conseguir ningún caramelo.</source>
            <translation>Não dá para conseguir nenhum doce.</translation>
        </message>
        <message numerus="yes">
            <source>El mejor botín es de %n caramelo(s).</source>
            <extracomment>%n is the most candy that the solver could collect on a street.</extracomment>
            <translation>
                <numerusform>A melhor coleta é de %n doce.</numerusform>
                <numerusform>A melhor coleta é de %n doces.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>El mejor botín es de %n caramelo(s), o quizás más.</source>
            <extracomment>%n is the most candy that the solver could collect on a street.</extracomment>
            <translation>
                <numerusform>A melhor coleta é de %n doce, ou talvez mais.</numerusform>
                <numerusform>A melhor coleta é de %n doces, ou talvez mais.</numerusform>
            </translation>
        </message>
        <message>
            <source>Ir siempre al caramelo más cercano junta %1: el %2%.</source>
            <extracomment>%1 is a number of candies; %2 is that as a percentage of the best haul.</extracomment>
            <translation>Ir sempre ao doce mais próximo junta %1 (%2%).</translation>
        </message>
        <message>
            <source>Rolo hace falta: sin él, lo mejor es %1.</source>
            <extracomment>%1 is the most candy to be had without Rolo.</extracomment>
            <translation>O Rolo é necessário: sem ele, o melhor é %1.</translation>
        </message>
        <message>
            <source>Rolo no hace falta.</source>
            <extracomment>%1 is the most candy to be had without Rolo.</extracomment>
            <translation>O Rolo não é necessário.</translation>
        </message>
        <message>
            <source>El probador de (%1,%2) sobra.</source>
            <extracomment>%1 and %2 are a cell's column and row. Idle: the best haul is the same without it.</extracomment>
            <translation>O provador em (%1,%2) sobra.</translation>
        </message>
        <message numerus="yes">
            <source>Hay que cambiar de cajón %n vez(ces).</source>
            <extracomment>Why a map is hard. %n is how often Snake must leave one crate to push another.</extracomment>
            <translation>
                <numerusform>É preciso trocar de caixote %n vez.</numerusform>
                <numerusform>É preciso trocar de caixote %n vezes.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay que tantear: se prueban %n posición(es) en vano antes de ganar.</source>
            <extracomment>Why a map is hard. %n counts the game states that a simulated player tries in vain.</extracomment>
            <translation>
                <numerusform>É preciso tatear: testa-se %n posição em vão antes de vencer.</numerusform>
                <numerusform>É preciso tatear: testam-se %n posições em vão antes de vencer.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se van %n turno(s) en rodeos y esperas.</source>
            <extracomment>Why a map is hard. %n is the turns that a win takes beyond the direct way.</extracomment>
            <translation>
                <numerusform>Gasta-se %n turno em desvios e esperas.</numerusform>
                <numerusform>Gastam-se %n turnos em desvios e esperas.</numerusform>
            </translation>
        </message>
        <message>
            <source>Circuito</source>
            <extracomment>A piece of a Snake map: pressure plates and the gates that they open, as a whole.</extracomment>
            <translation>Circuito</translation>
        </message>
        <message>
            <source>Hace falta: sin esta pieza no se gana.</source>
            <translation>Necessária: sem esta peça não dá para vencer.</translation>
        </message>
        <message>
            <source>Influye: sin esta pieza el par es el mismo, pero se gana de otra manera.</source>
            <extracomment>What a piece does for a map. %1 is the turns of the shortest win without it.</extracomment>
            <translation>Influi: sem esta peça o par é o mesmo, mas se vence de outro jeito.</translation>
        </message>
        <message>
            <source>Influye: sin esta pieza el par es %1.</source>
            <extracomment>What a piece does for a map. %1 is the turns of the shortest win without it.</extracomment>
            <translation>Influi: sem esta peça o par é %1.</translation>
        </message>
        <message>
            <source>Sobra: sin esta pieza se gana de la misma manera.</source>
            <translation>Sobra: sem esta peça se vence do mesmo jeito.</translation>
        </message>
        <message>
            <source>Es un señuelo: sobra a propósito.</source>
            <translation>É uma isca: sobra de propósito.</translation>
        </message>
        <message>
            <source>No se sabe si importa.</source>
            <translation>Não se sabe se importa.</translation>
        </message>
        <message>
            <source>Snake no logra destruir a Metal Gear.</source>
            <translation>Snake não consegue destruir o Metal Gear.</translation>
        </message>
        <message>
            <source>Snake no logra juntar la llave de (%1,%2).</source>
            <extracomment>%1 and %2 are a cell's column and row.</extracomment>
            <translation>Snake não consegue pegar a chave de (%1,%2).</translation>
        </message>
        <message>
            <source>Snake no logra salir por (%1,%2).</source>
            <extracomment>%1 and %2 are a cell's column and row.</extracomment>
            <translation>Snake não consegue sair por (%1,%2).</translation>
        </message>
        <message numerus="yes">
            <source>El objetivo extra se cumple en %n turno(s).</source>
            <extracomment>%n is the turns of a win that also meets the map's optional goal.</extracomment>
            <translation>
                <numerusform>O objetivo extra pode ser cumprido em %n turno.</numerusform>
                <numerusform>O objetivo extra pode ser cumprido em %n turnos.</numerusform>
            </translation>
        </message>
        <message>
            <source>El objetivo extra no se puede cumplir.</source>
            <translation>Não é possível cumprir o objetivo extra.</translation>
        </message>
        <message>
            <source>No se sabe si el objetivo extra se puede cumplir.</source>
            <translation>Não se sabe se é possível cumprir o objetivo extra.</translation>
        </message>
        <message numerus="yes">
            <source>Hay un atajo de %n turno(s) que evita (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of a cell that the designer wants used.</extracomment>
            <translation>
                <numerusform>Há um atalho de %n turno que evita (%1,%2).</numerusform>
                <numerusform>Há um atalho de %n turnos que evita (%1,%2).</numerusform>
            </translation>
        </message>
        <message>
            <source>No se puede ganar sin usar (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of a cell that the designer wants used.</extracomment>
            <translation>Não dá para vencer sem usar (%1,%2).</translation>
        </message>
        <message>
            <source>No se sabe si hay un atajo que evite (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of a cell that the designer wants used.</extracomment>
            <translation>Não se sabe se há um atalho que evite (%1,%2).</translation>
        </message>
        <message numerus="yes">
            <source>Se suelen abrir %n puerta(s) falsa(s).</source>
            <extracomment>Why a tower is hard. %n is the average of wrong doors opened in one race.</extracomment>
            <translation>
                <numerusform>Costuma-se abrir %n porta falsa.</numerusform>
                <numerusform>Costuma-se abrir %n portas falsas.</numerusform>
            </translation>
        </message>
        <message>
            <source>El rival le gana el %1% de las veces a un jugador medio.</source>
            <extracomment>Why a tower is hard. %1 is a percentage of simulated races.</extracomment>
            <translation>O rival vence um jogador mediano em %1% das vezes.</translation>
        </message>
        <message numerus="yes">
            <source>En %n carrera(s) de bots, Mario gana el %1% y Luigi el %2%. Suelen durar %3.</source>
            <extracomment>%1 and %2 are percentages; %3 is a time, such as 0:24,5.</extracomment>
            <translation>
                <numerusform>Em %n corrida de bots, Mario vence %1% e Luigi, %2%. Costumam durar %3.</numerusform>
                <numerusform>Em %n corridas de bots, Mario vence %1% e Luigi, %2%. Costumam durar %3.</numerusform>
            </translation>
        </message>
        <message>
            <source>El bot experto le gana al atento el %1% de las veces; un 50% sería pura suerte.</source>
            <extracomment>%1 is a percentage of simulated races. Expert and alert are two bots' skill levels.</extracomment>
            <translation>O bot craque ganha do atento em %1% das vezes; 50% seria pura sorte.</translation>
        </message>
    </context>
    <context>
        <name>18 Editing a map</name>
        <message>
            <source>&amp;Seleccionar</source>
            <extracomment>A tool that selects things and moves them.</extracomment>
            <translation>&amp;Selecionar</translation>
        </message>
        <message>
            <source>Mapa</source>
            <extracomment>A Snake level, for screen readers; also the tab for a pack's overview map of levels.</extracomment>
            <translation>Mapa</translation>
        </message>
        <message>
            <source>No se puede ganar</source>
            <translation>Não dá para vencer</translation>
        </message>
        <message>
            <source>Buscando cómo ganar…</source>
            <translation>Procurando como vencer…</translation>
        </message>
        <message>
            <source>Puede que haya un camino más corto.</source>
            <translation>Pode haver um caminho mais curto.</translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n turno(s)</source>
            <extracomment>The heading of a Snake map's analysis. %n is the turns of the shortest win found.</extracomment>
            <translation>
                <numerusform>Dá para vencer em %n turno</numerusform>
                <numerusform>Dá para vencer em %n turnos</numerusform>
            </translation>
        </message>
        <message>
            <source>Ninguna serie de movimientos llega a la salida.</source>
            <translation>Nenhuma sequência de movimentos chega à saída.</translation>
        </message>
        <message>
            <source>Hay demasiadas posibilidades para revisarlas todas.</source>
            <translation>Há possibilidades demais para conferir todas.</translation>
        </message>
        <message>
            <source>No se sabe si se puede ganar</source>
            <translation>Não se sabe se dá para vencer</translation>
        </message>
        <message>
            <source>Probando otros repartos…</source>
            <extracomment>A deal is one random placing of a map's pieces, as with cards.</extracomment>
            <translation>Testando outros sorteios…</translation>
        </message>
        <message numerus="yes">
            <source>Sin semilla, cada partida es distinta: se gana el %1% de %n reparto(s).</source>
            <extracomment>%1 is a percentage.</extracomment>
            <translation>
                <numerusform>Sem semente, cada partida é diferente: dá para vencer %1% de %n sorteio.</numerusform>
                <numerusform>Sem semente, cada partida é diferente: dá para vencer %1% de %n sorteios.</numerusform>
            </translation>
        </message>
        <message>
            <source>El par va de %1 a %2.</source>
            <extracomment>%1 and %2 are the lowest and highest par of a map's random deals. Par is the fewest turns that a win takes.</extracomment>
            <translation>O par vai de %1 a %2.</translation>
        </message>
        <message numerus="yes">
            <source>De %n reparto(s) no se sabe.</source>
            <extracomment>%n counts the random deals of a map's pieces that may or may not be winnable.</extracomment>
            <translation>
                <numerusform>De %n sorteio não se sabe.</numerusform>
                <numerusform>De %n sorteios não se sabe.</numerusform>
            </translation>
        </message>
        <message>
            <source>Quitar lo que sobra</source>
            <translation>Remover o que sobra</translation>
        </message>
        <message>
            <source>No hay piezas dibujadas que sobren.</source>
            <extracomment>After the idle pieces were removed. %n is how many there were.</extracomment>
            <translation>Nenhuma peça desenhada está sobrando.</translation>
        </message>
        <message numerus="yes">
            <source>Se fue %n pieza(s), y el par sigue igual.</source>
            <extracomment>After the idle pieces were removed. %n is how many there were.</extracomment>
            <translation>
                <numerusform>%n peça saiu, e o par continua igual.</numerusform>
                <numerusform>%n peças saíram, e o par continua igual.</numerusform>
            </translation>
        </message>
        <message>
            <source>Primero el mapa se tiene que poder ganar.</source>
            <translation>Primeiro tem que ser possível vencer o mapa.</translation>
        </message>
        <message numerus="yes">
            <source>%n hace(n) falta</source>
            <extracomment>In a legend. %n counts the pieces of a map without which it cannot be won.</extracomment>
            <translation>
                <numerusform>%n é necessária</numerusform>
                <numerusform>%n são necessárias</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n influye(n)</source>
            <extracomment>In a legend. %n counts the pieces of a map that change how it is won.</extracomment>
            <translation>
                <numerusform>%n influi</numerusform>
                <numerusform>%n influem</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n sobra(n)</source>
            <extracomment>In a legend. %n counts the pieces of a map that make no difference to it.</extracomment>
            <translation>
                <numerusform>%n sobra</numerusform>
                <numerusform>%n sobram</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n señuelo(s)</source>
            <extracomment>In a legend. %n counts the pieces of a map that are useless on purpose, to mislead.</extracomment>
            <translation>
                <numerusform>%n isca</numerusform>
                <numerusform>%n iscas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n en duda</source>
            <extracomment>In a legend. %n counts the pieces of a map that may or may not matter.</extracomment>
            <translation>
                <numerusform>%n em dúvida</numerusform>
                <numerusform>%n em dúvida</numerusform>
            </translation>
        </message>
        <message>
            <source>Solo llega a lo celeste.</source>
            <translation>Ele só chega às células azuis.</translation>
        </message>
        <message>
            <source>Llega por lo menos a lo celeste.</source>
            <translation>Ele chega pelo menos às células azuis.</translation>
        </message>
        <message>
            <source>No hay atajos: hay que usar todo lo marcado.</source>
            <translation>Não há atalhos: é preciso usar tudo o que está marcado.</translation>
        </message>
        <message>
            <source>Solución</source>
            <extracomment>A check box that draws the winning route on the map.</extracomment>
            <translation>Solução</translation>
        </message>
        <message>
            <source>Turno de la solución</source>
            <translation>Turno da solução</translation>
        </message>
        <message>
            <source>Calor</source>
            <extracomment>A check box that shows a heat map of where Snake would be seen most often.</extracomment>
            <translation>Calor</translation>
        </message>
        <message>
            <source>Cuanto más naranja, más seguido verían a Snake ahí.</source>
            <translation>Quanto mais laranja, mais vezes Snake seria visto ali.</translation>
        </message>
        <message>
            <source>Piezas</source>
            <extracomment>A check box that shows, on each piece of a map, a badge of whether it matters.</extracomment>
            <translation>Peças</translation>
        </message>
        <message>
            <source>Ver qué importa</source>
            <translation>Ver o que importa</translation>
        </message>
        <message>
            <source>Ver la solución</source>
            <translation>Ver a solução</translation>
        </message>
        <message>
            <source>Duplicar</source>
            <extracomment>A step of the undo history: a copy of the selection was added.</extracomment>
            <translation>Duplicar</translation>
        </message>
        <message>
            <source>Pegar</source>
            <extracomment>A step of the undo history: the clipboard's contents were inserted.</extracomment>
            <translation>Colar</translation>
        </message>
        <message>
            <source>La línea llena es tu camino, y la de puntos, el más corto. Si es un atajo, marcá con M lo que se saltea.</source>
            <translation>A linha contínua é o seu caminho, e a pontilhada, o mais curto. Se for um atalho, marque com M o que ele pula.</translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s), y se gana en %1.</source>
            <extracomment>After a play-test. %n is the turns that you took; %1 is the turns of the best win.</extracomment>
            <translation>
                <numerusform>Você levou %n turno, e dá para vencer em %1.</numerusform>
                <numerusform>Você levou %n turnos, e dá para vencer em %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Ver los dos caminos</source>
            <translation>Ver os dois caminhos</translation>
        </message>
        <message>
            <source>&amp;Pincel</source>
            <extracomment>A tool that paints pieces on a map, freehand.</extracomment>
            <translation>&amp;Pincel</translation>
        </message>
        <message>
            <source>Elegí una pieza de la paleta y pintá. El clic derecho borra.</source>
            <translation>Escolha uma peça da paleta e pinte. O clique direito apaga.</translation>
        </message>
        <message>
            <source>&amp;Línea</source>
            <extracomment>A tool that paints a straight line of pieces.</extracomment>
            <translation>&amp;Linha</translation>
        </message>
        <message>
            <source>Arrastrá de una punta a la otra.</source>
            <translation>Arraste de uma ponta à outra.</translation>
        </message>
        <message>
            <source>&amp;Rectángulo</source>
            <extracomment>A tool that paints a rectangle of pieces.</extracomment>
            <translation>&amp;Retângulo</translation>
        </message>
        <message>
            <source>Arrastrá de esquina a esquina. Con Mayús queda relleno.</source>
            <translation>Arraste de canto a canto. Com Shift ele fica preenchido.</translation>
        </message>
        <message>
            <source>&amp;Balde</source>
            <extracomment>A tool that fills an area: the paint bucket.</extracomment>
            <translation>&amp;Balde</translation>
        </message>
        <message>
            <source>Hacé clic en una zona para rellenarla.</source>
            <translation>Clique em uma área para preenchê-la.</translation>
        </message>
        <message>
            <source>&amp;Goma</source>
            <extracomment>A noun: the tool that removes pieces from a level.</extracomment>
            <translation>Borr&amp;acha</translation>
        </message>
        <message>
            <source>Arrastrá sobre lo que quieras borrar.</source>
            <translation>Arraste sobre o que quiser apagar.</translation>
        </message>
        <message>
            <source>&amp;Cuentagotas</source>
            <extracomment>The eyedropper: a tool that makes the piece clicked the one to paint with.</extracomment>
            <translation>&amp;Conta-gotas</translation>
        </message>
        <message>
            <source>R&amp;onda</source>
            <extracomment>The round that a guard walks.</extracomment>
            <translation>R&amp;onda</translation>
        </message>
        <message>
            <source>&amp;Marcar lo que hay que usar</source>
            <translation>&amp;Marcar o que é preciso usar</translation>
        </message>
        <message>
            <source>Bloquear una &amp;zona</source>
            <extracomment>A tool that marks a part of a map that suggested edits must leave alone.</extracomment>
            <translation>Blo&amp;quear uma área</translation>
        </message>
        <message>
            <source>Espejar en &amp;horizontal</source>
            <translation>Espelhar na &amp;horizontal</translation>
        </message>
        <message>
            <source>Espejar</source>
            <extracomment>A step of the undo history: the map or the selection was mirrored.</extracomment>
            <translation>Espelhar</translation>
        </message>
        <message>
            <source>Espejar en &amp;vertical</source>
            <translation>Espelhar na &amp;vertical</translation>
        </message>
        <message>
            <source>&amp;Girar a la derecha</source>
            <translation>&amp;Girar para a direita</translation>
        </message>
        <message>
            <source>Girar</source>
            <extracomment>A step of the undo history: the map or the selection was given a quarter turn.</extracomment>
            <translation>Girar</translation>
        </message>
        <message>
            <source>Cambiar el &amp;tamaño…</source>
            <translation>Alterar o &amp;tamanho…</translation>
        </message>
        <message>
            <source>&amp;Repartir de nuevo</source>
            <extracomment>A command that places a map's random pieces anew, as in dealing cards.</extracomment>
            <translation>&amp;Sortear de novo</translation>
        </message>
        <message>
            <source>En este mapa nada depende del azar.</source>
            <translation>Neste mapa nada depende do acaso.</translation>
        </message>
        <message>
            <source>&amp;Invertir la ronda</source>
            <extracomment>A command that makes a guard walk his round the other way.</extracomment>
            <translation>&amp;Inverter a ronda</translation>
        </message>
        <message>
            <source>Invertir una ronda</source>
            <extracomment>A step of the undo history: a guard now walks his round the other way.</extracomment>
            <translation>Inverter uma ronda</translation>
        </message>
        <message>
            <source>Correr a un guardia</source>
            <translation>Deslocar um guarda</translation>
        </message>
        <message>
            <source>&amp;Adelantar al guardia</source>
            <extracomment>A command that starts a guard one step further along his round.</extracomment>
            <translation>&amp;Adiantar o guarda</translation>
        </message>
        <message>
            <source>Atra&amp;sar al guardia</source>
            <extracomment>A command that starts a guard one step further back on his round.</extracomment>
            <translation>Atrasar o guar&amp;da</translation>
        </message>
        <message>
            <source>Turno sig&amp;uiente</source>
            <translation>Turno seg&amp;uinte</translation>
        </message>
        <message>
            <source>Turno a&amp;nterior</source>
            <translation>Turno a&amp;nterior</translation>
        </message>
        <message>
            <source>&amp;Jugar desde este turno</source>
            <translation>&amp;Jogar a partir deste turno</translation>
        </message>
        <message>
            <source>Elegí o apuntá a un guardia que tenga una ronda sin errores.</source>
            <translation>Selecione ou aponte um guarda com uma ronda sem erros.</translation>
        </message>
        <message>
            <source>Con eso la ronda queda igual.</source>
            <translation>Com isso a ronda fica igual.</translation>
        </message>
        <message>
            <source>Elegí un turno de la solución que no sea el último.</source>
            <translation>Escolha um turno da solução que não seja o último.</translation>
        </message>
        <message>
            <source>&amp;Quitar lo que sobra</source>
            <translation>Remover o &amp;que sobra</translation>
        </message>
        <message>
            <source>Blindaje</source>
            <extracomment>How many charges it takes to destroy Metal Gear.</extracomment>
            <translation>Blindagem</translation>
        </message>
        <message>
            <source>Repartir al azar</source>
            <extracomment>A heading over the settings for which pieces of a map are placed by chance.</extracomment>
            <translation>Sortear</translation>
        </message>
        <message>
            <source>La semilla más alta es %1.</source>
            <extracomment>%1 is the largest number allowed as a seed for random numbers.</extracomment>
            <translation>A maior semente é %1.</translation>
        </message>
        <message>
            <source>Cambia en cada partida</source>
            <extracomment>Shown in place of a seed: each play draws its own.</extracomment>
            <translation>Muda a cada partida</translation>
        </message>
        <message>
            <source>Objetivo extra</source>
            <translation>Objetivo extra</translation>
        </message>
        <message>
            <source>Escenario</source>
            <extracomment>The field that chooses how a Snake map looks, such as a hangar or offices.</extracomment>
            <translation>Cenário</translation>
        </message>
        <message>
            <source>Común</source>
            <extracomment>A kind of exit: the ordinary one, not reinforced. It agrees with &quot;exit&quot;.</extracomment>
            <translation>Comum</translation>
        </message>
        <message>
            <source>Blindada</source>
            <extracomment>A kind of exit, which must be blown open with C4. It agrees with &quot;exit&quot;.</extracomment>
            <translation>Blindada</translation>
        </message>
        <message>
            <source>Llaves</source>
            <extracomment>The field for how many door keys are placed at random; not keyboard keys.</extracomment>
            <translation>Chaves</translation>
        </message>
        <message>
            <source>Guardias</source>
            <extracomment>A check box: whether guards are placed on the map at random.</extracomment>
            <translation>Guardas</translation>
        </message>
        <message>
            <source>Cantidad</source>
            <extracomment>The field for the number of guards that are placed at random.</extracomment>
            <translation>Quantidade</translation>
        </message>
        <message>
            <source>%1, por el tamaño</source>
            <extracomment>Shown in a number field. %1 is the number of guards that the map's size calls for.</extracomment>
            <translation>%1, pelo tamanho</translation>
        </message>
        <message>
            <source>Cambiar el tamaño</source>
            <translation>Alterar o tamanho</translation>
        </message>
        <message>
            <source>Cuántas celdas agregar de cada lado. Un número negativo las quita.</source>
            <translation>Quantas células adicionar de cada lado. Um número negativo as remove.</translation>
        </message>
        <message>
            <source>Por arriba</source>
            <extracomment>The field for how many cells to add or remove at the map's top edge.</extracomment>
            <translation>Acima</translation>
        </message>
        <message>
            <source>Por la izquierda</source>
            <extracomment>The field for how many cells to add or remove at the map's left edge.</extracomment>
            <translation>À esquerda</translation>
        </message>
        <message>
            <source>Por la derecha</source>
            <extracomment>The field for how many cells to add or remove at the map's right edge.</extracomment>
            <translation>À direita</translation>
        </message>
        <message>
            <source>Por abajo</source>
            <extracomment>The field for how many cells to add or remove at the map's bottom edge.</extracomment>
            <translation>Abaixo</translation>
        </message>
        <message>
            <source>Tiene que quedar al menos una celda.</source>
            <translation>Precisa sobrar pelo menos uma célula.</translation>
        </message>
        <message>
            <source>Arrastrá para elegir una zona, y arrastrala para moverla.</source>
            <translation>Arraste para selecionar uma área, e arraste-a para movê-la.</translation>
        </message>
        <message>
            <source>Hacé clic en una pieza o una celda que haya que usar para ganar. Con Mayús marcás un señuelo.</source>
            <translation>Clique em uma peça ou célula que seja preciso usar para vencer. Com Shift, marque uma isca.</translation>
        </message>
        <message>
            <source>Marcar</source>
            <extracomment>A step of the undo history: a cell was marked as one to use or a decoy, or unmarked.</extracomment>
            <translation>Marcar</translation>
        </message>
        <message>
            <source>Arrastrá sobre una zona para que las sugerencias no la toquen. El clic derecho la libera.</source>
            <translation>Arraste sobre uma área para que as sugestões não a toquem. O botão direito a libera.</translation>
        </message>
        <message>
            <source>Liberar una zona</source>
            <extracomment>A step of the undo history: suggested edits may, or may not, touch a part of the map.</extracomment>
            <translation>Liberar uma área</translation>
        </message>
        <message>
            <source>Bloquear una zona</source>
            <extracomment>A step of the undo history: suggested edits may, or may not, touch a part of the map.</extracomment>
            <translation>Bloquear uma área</translation>
        </message>
        <message>
            <source>Todos pueden caminar por acá.</source>
            <translation>Todos podem andar por aqui.</translation>
        </message>
        <message>
            <source>Nadie la atraviesa.</source>
            <extracomment>Describes the wall in the palette; &quot;it&quot; is the wall.</extracomment>
            <translation>Ninguém a atravessa.</translation>
        </message>
        <message>
            <source>Snake la vuela con un C4, si no hay guardias cerca.</source>
            <translation>Snake a explode com um C4, se não houver guardas por perto.</translation>
        </message>
        <message>
            <source>Snake gana al llegar con todas las llaves.</source>
            <translation>Snake vence ao chegar com todas as chaves.</translation>
        </message>
        <message>
            <source>Una salida que hay que volar con un C4.</source>
            <translation>Uma saída que precisa ser explodida com um C4.</translation>
        </message>
        <message>
            <source>Donde empieza el jugador.</source>
            <translation>Onde o jogador começa.</translation>
        </message>
        <message>
            <source>Deambula al azar, salvo que le dibujes una ronda.</source>
            <translation>Vaga ao acaso, a menos que você desenhe uma ronda.</translation>
        </message>
        <message>
            <source>Persigue a Snake. La salida no se abre mientras viva.</source>
            <translation>Persegue o Snake. A saída não abre enquanto ele viver.</translation>
        </message>
        <message>
            <source>Hay que juntarlas todas para salir.</source>
            <translation>É preciso juntar todas para sair.</translation>
        </message>
        <message>
            <source>Vuela paredes rajadas y salidas blindadas, y daña a Metal Gear.</source>
            <translation>Explode paredes rachadas e saídas blindadas, e danifica o Metal Gear.</translation>
        </message>
        <message>
            <source>Snake lo empuja. Pisa placas, tapa cámaras y frena guardias.</source>
            <translation>Snake o empurra. Pressiona placas, tapa câmeras e detém guardas.</translation>
        </message>
        <message>
            <source>Arrastrá de la placa a la compuerta. Si una ya existe, la otra se suma a su circuito.</source>
            <translation>Arraste da placa até a comporta. Se uma já existe, a outra entra no circuito dela.</translation>
        </message>
        <message>
            <source>Arrastrá de la compuerta a la placa. Se abre con todas sus placas pisadas.</source>
            <translation>Arraste da comporta até a placa. Ela abre com todas as suas placas pressionadas.</translation>
        </message>
        <message>
            <source>Arrastrá hacia donde mira, una vez por turno. Un clic suma un turno apagada, y el clic derecho quita el último.</source>
            <translation>Arraste para onde ela olha, uma vez por turno. Um clique soma um turno desligada, e o botão direito tira o último.</translation>
        </message>
        <message>
            <source>Adentro nadie ve a Snake, y puede esperar.</source>
            <translation>Lá dentro ninguém vê o Snake, e ele pode esperar.</translation>
        </message>
        <message>
            <source>Se acerca a Snake cuando lo tiene a 4 pasos o menos.</source>
            <translation>Aproxima-se do Snake quando ele está a até 4 passos.</translation>
        </message>
        <message>
            <source>Poner «%1»</source>
            <extracomment>A step of the undo history. %1 is what was put on the level, such as Wall or Door.</extracomment>
            <translation>Colocar “%1”</translation>
        </message>
        <message>
            <source>Hacé clic en cada esquina. El guardia cierra la vuelta; Esc la deja de ida y vuelta.</source>
            <translation>Clique em cada esquina. O guarda fecha a volta; Esc a deixa de ida e volta.</translation>
        </message>
        <message>
            <source>Hacé clic en un guardia para darle una ronda. Arrastrá sus esquinas; el clic derecho las quita.</source>
            <translation>Clique em um guarda para dar-lhe uma ronda. Arraste as esquinas; o clique direito as remove.</translation>
        </message>
        <message>
            <source>Cambiar una ronda</source>
            <extracomment>A step of the undo history. A patrol is the route that a guard walks.</extracomment>
            <translation>Alterar uma ronda</translation>
        </message>
        <message>
            <source>Una ronda empieza en un guardia o en una celda libre.</source>
            <translation>Uma ronda começa em um guarda ou em uma célula livre.</translation>
        </message>
        <message>
            <source>Hacé clic en una pieza del mapa para pintar con ella.</source>
            <translation>Clique em uma peça do mapa para pintar com ela.</translation>
        </message>
    </context>
    <context>
        <name>19 Editing a tower</name>
        <message>
            <source>&amp;Poner</source>
            <extracomment>A verb: the tool that puts the palette's chosen piece on the level.</extracomment>
            <translation>&amp;Colocar</translation>
        </message>
        <message>
            <source>Ver los caminos más rápidos</source>
            <translation>Ver os caminhos mais rápidos</translation>
        </message>
        <message>
            <source>Ver las puertas sin llegada</source>
            <extracomment>The doors that no other door leads to.</extracomment>
            <translation>Ver as portas sem acesso</translation>
        </message>
        <message>
            <source>Ver la corriente de aire</source>
            <translation>Ver o vento</translation>
        </message>
        <message numerus="yes">
            <source>%1 llega en %2, por %n puerta(s).</source>
            <extracomment>The fastest route. %1 is a player; %2 is a time, such as 0:04,5.</extracomment>
            <translation>
                <numerusform>%1 chega em %2, por %n porta.</numerusform>
                <numerusform>%1 chega em %2, por %n portas.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n puerta(s) sin llegada.</source>
            <extracomment>%n counts the doors of a tower that no other door leads to.</extracomment>
            <translation>
                <numerusform>Há %n porta sem acesso.</numerusform>
                <numerusform>Há %n portas sem acesso.</numerusform>
            </translation>
        </message>
        <message>
            <source>Simulando carreras…</source>
            <translation>Simulando corridas…</translation>
        </message>
        <message>
            <source>Quien hace trampas le gana el %1% de las veces a quien no.</source>
            <extracomment>%1 is a percentage of races. Tricks are legal moves against a rival, not cheating.</extracomment>
            <translation>Quem faz truques vence quem não faz em %1% das vezes.</translation>
        </message>
        <message>
            <source>La torre favorece a %1</source>
            <extracomment>%1 is Mario or Luigi, whichever wins far more of the races.</extracomment>
            <translation>A torre favorece %1</translation>
        </message>
        <message>
            <source>La torre es pareja</source>
            <translation>A torre é equilibrada</translation>
        </message>
        <message>
            <source>Ahí no hay lugar. Ensanchá el piso o quitá alguna puerta.</source>
            <translation>Não há espaço aí. Alargue o andar ou tire alguma porta.</translation>
        </message>
        <message>
            <source>Una palanca cambia el piso de arriba, así que no va en el primero.</source>
            <translation>Uma alavanca muda o andar de cima, por isso não vai no primeiro.</translation>
        </message>
        <message>
            <source>Piso %1, puerta %2</source>
            <extracomment>In the status bar. %1 is the number of a tower's floor; %2 is a door's number on it.</extracomment>
            <translation>Andar %1, porta %2</translation>
        </message>
        <message>
            <source>Cable</source>
            <extracomment>A noun: the wire that joins a lever to a door of a tower.</extracomment>
            <translation>Cabo</translation>
        </message>
        <message>
            <source>%1: dorada</source>
            <extracomment>%1 is a door, such as &quot;Floor 2, door 3&quot;. Gold agrees with &quot;door&quot;.</extracomment>
            <translation>%1: dourada</translation>
        </message>
        <message>
            <source>%1: al piso %2, puerta %3</source>
            <extracomment>%1 is a door, such as &quot;Floor 2, door 3&quot;; %2 and %3 are the numbers of the floor and the door that it leads to.</extracomment>
            <translation>%1: para o andar %2, porta %3</translation>
        </message>
        <message>
            <source>%1: sin destino</source>
            <extracomment>%1 is a door, such as &quot;Floor 2, door 3&quot;; %2 and %3 are the numbers of the floor and the door that it leads to.</extracomment>
            <translation>%1: sem destino</translation>
        </message>
        <message>
            <source>Piso %1, celda %2</source>
            <extracomment>In the status bar. %1 is the number of a tower's floor; %2 is a position along it.</extracomment>
            <translation>Andar %1, célula %2</translation>
        </message>
        <message>
            <source>Elegí puertas o un piso. Arrastrá puertas, jugadores o las puntas de una plataforma.</source>
            <translation>Selecione portas ou um andar. Arraste portas, jogadores ou as pontas de uma plataforma.</translation>
        </message>
        <message>
            <source>Cambiar el ancho de un piso</source>
            <translation>Alterar a largura de um andar</translation>
        </message>
        <message>
            <source>Hacé clic en una puerta, o arrastrá sobre varias, para borrarlas.</source>
            <translation>Clique em uma porta, ou arraste sobre várias, para apagá-las.</translation>
        </message>
        <message>
            <source>Arrastrá desde una puerta hasta aquella a la que lleva. El clic derecho quita la unión.</source>
            <translation>Arraste de uma porta até aquela aonde ela leva. O clique direito remove a ligação.</translation>
        </message>
        <message>
            <source>La puerta dorada es la meta: no lleva a ninguna otra.</source>
            <translation>A porta dourada é a chegada: não leva a nenhuma outra.</translation>
        </message>
        <message>
            <source>Quitar una unión</source>
            <extracomment>A step of the undo history: a door no longer leads to another.</extracomment>
            <translation>Remover uma ligação</translation>
        </message>
        <message>
            <source>Unir puertas</source>
            <translation>Ligar portas</translation>
        </message>
        <message>
            <source>Ítem al azar</source>
            <translation>Item aleatório</translation>
        </message>
        <message>
            <source>Puerta dorada</source>
            <translation>Porta dourada</translation>
        </message>
        <message>
            <source>Hacé clic en el último piso, o en una de sus puertas.</source>
            <translation>Clique no último andar ou em uma de suas portas.</translation>
        </message>
        <message>
            <source>Hacé clic en un piso para agregar una puerta, o arrastrá una para moverla.</source>
            <translation>Clique em um andar para adicionar uma porta, ou arraste uma para movê-la.</translation>
        </message>
        <message>
            <source>Hacé clic en el piso de arriba para poner ahí su largada.</source>
            <translation>Clique no andar de cima para pôr a largada dele ali.</translation>
        </message>
        <message>
            <source>Hacé clic en una puerta para esconder el ítem. El clic derecho lo quita.</source>
            <translation>Clique em uma porta para esconder o item. O clique direito o remove.</translation>
        </message>
        <message>
            <source>Hacé clic en una puerta para ponérselo. El clic derecho lo quita.</source>
            <translation>Clique em uma porta para colocar. O clique direito remove.</translation>
        </message>
        <message>
            <source>Hacé clic en un piso: se cablea sola con el de arriba. El clic derecho la quita.</source>
            <translation>Clique em um andar: ela se liga sozinha ao de cima. O clique direito a remove.</translation>
        </message>
        <message>
            <source>Los ítems se esconden en una puerta.</source>
            <translation>Os itens ficam escondidos em uma porta.</translation>
        </message>
        <message>
            <source>Esto va en una puerta que no sea la dorada.</source>
            <translation>Isto vai em qualquer porta, menos na dourada.</translation>
        </message>
        <message>
            <source>Gana quien entra primero. Va en el último piso.</source>
            <translation>Vence quem entrar primeiro. Fica no último andar.</translation>
        </message>
        <message>
            <source>Lleva a otra de su piso o de más abajo.</source>
            <translation>Leva a outra do mesmo andar ou de mais abaixo.</translation>
        </message>
        <message>
            <source>Su largada, en el piso de arriba.</source>
            <translation>A largada dele, no andar de cima.</translation>
        </message>
        <message>
            <source>Se sortea en cada carrera.</source>
            <translation>É sorteado a cada corrida.</translation>
        </message>
        <message>
            <source>Marca las dos puertas que cambia la palanca de abajo. Los jugadores no lo ven.</source>
            <translation>Marca as duas portas que a alavanca de baixo troca. Os jogadores não o veem.</translation>
        </message>
        <message>
            <source>&amp;Unir puertas</source>
            <extracomment>A tool that makes one door lead to another.</extracomment>
            <translation>&amp;Ligar portas</translation>
        </message>
        <message>
            <source>Primero elegí un piso, con la herramienta Seleccionar.</source>
            <translation>Primeiro escolha um andar, com a ferramenta Selecionar.</translation>
        </message>
        <message>
            <source>&amp;Agregar un piso</source>
            <translation>&amp;Adicionar um andar</translation>
        </message>
        <message>
            <source>&amp;Quitar el piso</source>
            <translation>&amp;Remover o andar</translation>
        </message>
        <message>
            <source>&amp;Subir el piso</source>
            <translation>&amp;Subir o andar</translation>
        </message>
        <message>
            <source>&amp;Bajar el piso</source>
            <translation>&amp;Descer o andar</translation>
        </message>
        <message>
            <source>&amp;Llenar el piso de puertas</source>
            <translation>&amp;Encher o andar de portas</translation>
        </message>
        <message>
            <source>&amp;Completar</source>
            <extracomment>Links the doors that are left, so that the tower can be played.</extracomment>
            <translation>&amp;Completar</translation>
        </message>
        <message>
            <source>Agregar un piso</source>
            <translation>Adicionar um andar</translation>
        </message>
        <message>
            <source>La torre ya está completa.</source>
            <translation>A torre já está completa.</translation>
        </message>
        <message>
            <source>Completar</source>
            <extracomment>A verb, as a step of the undo history: a tower's missing doors and links were added.</extracomment>
            <translation>Completar</translation>
        </message>
        <message>
            <source>Quedan problemas que no se arreglan sin cambiar lo que hiciste vos.</source>
            <translation>Restam problemas que não se resolvem sem mudar o que você fez.</translation>
        </message>
        <message>
            <source>Ritmo</source>
            <extracomment>Of the music.</extracomment>
            <translation>Ritmo</translation>
        </message>
        <message>
            <source>A elección</source>
            <extracomment>The value of a tower's rule that is left for the player to choose.</extracomment>
            <translation>À escolha</translation>
        </message>
        <message>
            <source>Rival</source>
            <extracomment>The field that chooses the opponent in a race: a person, or a bot of some skill.</extracomment>
            <translation>Rival</translation>
        </message>
        <message>
            <source>Personaje</source>
            <extracomment>The field that chooses which game character the rival is, such as Luigi.</extracomment>
            <translation>Personagem</translation>
        </message>
        <message>
            <source>Vale empujar</source>
            <translation>Vale empurrar</translation>
        </message>
        <message>
            <source>Piso %1</source>
            <extracomment>A heading in the properties. %1 is the number of the selected floor of a tower.</extracomment>
            <translation>Andar %1</translation>
        </message>
        <message>
            <source>N.º de puertas</source>
            <extracomment>How many doors a floor has; not the program's name.</extracomment>
            <translation>Portas</translation>
        </message>
        <message>
            <source>Puerta %1</source>
            <extracomment>A heading: %1 is the selected door's number, and %n how many are selected.</extracomment>
            <translation>Porta %1</translation>
        </message>
        <message numerus="yes">
            <source>%n puerta(s)</source>
            <extracomment>A heading: %1 is the selected door's number, and %n how many are selected.</extracomment>
            <translation>
                <numerusform>%n porta</numerusform>
                <numerusform>%n portas</numerusform>
            </translation>
        </message>
        <message>
            <source>Herraje</source>
            <extracomment>The field that chooses a door's hardware: none, an iron door, a key or a padlock.</extracomment>
            <translation>Ferragem</translation>
        </message>
    </context>
    <context>
        <name>20 Editing a street</name>
        <message>
            <source>&amp;Ajustar el reloj al mejor recorrido</source>
            <translation>A&amp;justar o relógio ao melhor trajeto</translation>
        </message>
        <message>
            <source>Casa</source>
            <extracomment>A house of a Halloween street, in the palette and as a heading of its properties.</extracomment>
            <translation>Casa</translation>
        </message>
        <message>
            <source>Su puerta va a 3 celdas o más de las otras.</source>
            <translation>A porta deve ficar a 3 células ou mais das outras.</translation>
        </message>
        <message>
            <source>Frena a todos, y a Tito también si le toca a Juanita.</source>
            <translation>Barra todos. No caminho da Juanita, barra também o Tito.</translation>
        </message>
        <message>
            <source>Sus disfraces se eligen en Propiedades.</source>
            <translation>As fantasias são escolhidas em Propriedades.</translation>
        </message>
        <message>
            <source>Da 5, o 9 a Harley Quinn. Después se come uno.</source>
            <translation>Dá 5, ou 9 à Harley Quinn. Depois come um.</translation>
        </message>
        <message>
            <source>Da 10 mientras queden 50, y si no, 4. Ordena 2 de caos.</source>
            <translation>Dá 10 enquanto restarem 50; senão, 4. Arruma 2 de caos.</translation>
        </message>
        <message>
            <source>Da 8 si el caos es menor que 3, y si no, 2.</source>
            <translation>Dá 8 se o caos for menor que 3; senão, 2.</translation>
        </message>
        <message>
            <source>Dónde empieza.</source>
            <extracomment>Describes Rolo, a boy, in the palette: placing him sets his starting cell.</extracomment>
            <translation>Onde ele começa.</translation>
        </message>
        <message>
            <source>Dónde empieza, con Juanita a su izquierda.</source>
            <translation>Onde ele começa, com a Juanita à esquerda.</translation>
        </message>
        <message>
            <source>Todavía no hay un mejor recorrido.</source>
            <translation>Ainda não há um melhor trajeto.</translation>
        </message>
        <message>
            <source>Ajustar el reloj</source>
            <extracomment>A step of the undo history: the steps allowed were set to those of the best route.</extracomment>
            <translation>Ajustar o relógio</translation>
        </message>
        <message>
            <source>Pasos</source>
            <extracomment>The field for how many steps the kids may walk before the night ends.</extracomment>
            <translation>Passos</translation>
        </message>
        <message>
            <source>Caramelos</source>
            <extracomment>The field for how many candies a house starts with.</extracomment>
            <translation>Doces</translation>
        </message>
        <message>
            <source>Nada</source>
            <extracomment>A choice in a list of costumes: the changing room holds none for this kid.</extracomment>
            <translation>Nada</translation>
        </message>
        <message>
            <source>Ver el mejor recorrido</source>
            <translation>Ver o melhor trajeto</translation>
        </message>
        <message>
            <source>Buscando el mejor botín…</source>
            <translation>Procurando a melhor coleta…</translation>
        </message>
        <message numerus="yes">
            <source>Usa %1 de %n paso(s).</source>
            <extracomment>%1 is the steps that the best route takes; %n is the steps that the night allows.</extracomment>
            <translation>
                <numerusform>Usa %1 de %n passo.</numerusform>
                <numerusform>Usa %1 de %n passos.</numerusform>
            </translation>
        </message>
        <message>
            <source>Sigo revisando…</source>
            <translation>Ainda conferindo…</translation>
        </message>
        <message>
            <source>Turno %1: %2</source>
            <extracomment>%1 is a place in the order in which a house's residents answer the door; %2 is the resident's name.</extracomment>
            <translation>Vez %1: %2</translation>
        </message>
        <message>
            <source>Casa de (%1,%2)</source>
            <extracomment>In the status bar. %1 and %2 are the column and row of the house's cell.</extracomment>
            <translation>Casa em (%1,%2)</translation>
        </message>
        <message>
            <source>Calle</source>
            <extracomment>What a screen reader calls the editing area of a Halloween level.</extracomment>
            <translation>Rua</translation>
        </message>
        <message>
            <source>Un habitante va en una casa, o en su cartel.</source>
            <translation>Um morador vai numa casa, ou na placa dela.</translation>
        </message>
        <message>
            <source>Arrastrá casas, obstáculos, probadores, chicos o las caras de un cartel.</source>
            <translation>Arraste casas, obstáculos, provadores, crianças ou os rostos de uma placa.</translation>
        </message>
        <message>
            <source>Hacé clic para poner, y arrastrá lo que ya está. El clic derecho borra.</source>
            <translation>Clique para colocar, e arraste o que já está lá. O botão direito apaga.</translation>
        </message>
        <message>
            <source>Hacé clic en algo, o arrastrá sobre una zona, para borrarlo.</source>
            <translation>Clique em algo, ou arraste sobre uma área, para apagar.</translation>
        </message>
    </context>
    <context>
        <name>21 Campaign pictures</name>
        <message>
            <source>Recortar la imagen</source>
            <translation>Recortar a imagem</translation>
        </message>
        <message>
            <source>&amp;Zoom</source>
            <extracomment>A noun: the slider that enlarges a picture being cropped.</extracomment>
            <translation>&amp;Zoom</translation>
        </message>
        <message>
            <source>&amp;Redonda</source>
            <extracomment>A check box that crops a picture to a round shape. It agrees with &quot;picture&quot;.</extracomment>
            <translation>&amp;Redonda</translation>
        </message>
        <message>
            <source>Arrastrá la imagen, o movela con las flechas. Se guarda solo lo que queda en el marco, sin el lugar ni la fecha de la foto.</source>
            <translation>Arraste a imagem, ou mova-a com as setas. Só fica o que está na moldura, sem o local nem a data da foto.</translation>
        </message>
        <message>
            <source>Forma</source>
            <extracomment>What a screen reader calls the list of a crop's proportions, such as square or wide.</extracomment>
            <translation>Formato</translation>
        </message>
        <message>
            <source>Con su forma</source>
            <extracomment>A shape to crop to, which keeps the picture's own proportions.</extracomment>
            <translation>Formato original</translation>
        </message>
        <message>
            <source>Cuadrada</source>
            <extracomment>A shape to crop to. An adjective that agrees with &quot;picture&quot; or &quot;shape&quot;.</extracomment>
            <translation>Quadrada</translation>
        </message>
        <message>
            <source>Apaisada</source>
            <extracomment>A shape to crop to: landscape, 16:9. It agrees with &quot;picture&quot; or &quot;shape&quot;.</extracomment>
            <translation>Horizontal</translation>
        </message>
        <message>
            <source>Recorte</source>
            <extracomment>A noun: what a screen reader calls the area where a picture is cropped.</extracomment>
            <translation>Recorte</translation>
        </message>
        <message>
            <source>Tapa y fotos</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Capa e fotos</translation>
        </message>
        <message>
            <source>Rivales</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Rivais</translation>
        </message>
        <message>
            <source>Calles</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Ruas</translation>
        </message>
        <message>
            <source>Pantallas</source>
            <extracomment>A group of the pictures that a pack can replace or add, on its page of pictures.</extracomment>
            <translation>Telas</translation>
        </message>
        <message>
            <source>Tapa</source>
            <extracomment>A noun: the front picture of a pack of levels, as of a book.</extracomment>
            <translation>Capa</translation>
        </message>
        <message>
            <source>Final</source>
            <extracomment>A noun: the picture shown when a pack of levels is finished.</extracomment>
            <translation>Final</translation>
        </message>
        <message>
            <source>Otro retrato o adorno…</source>
            <translation>Outro retrato ou enfeite…</translation>
        </message>
        <message>
            <source>Grupos de imágenes</source>
            <translation>Grupos de imagens</translation>
        </message>
        <message>
            <source>Imágenes</source>
            <extracomment>Names a list of a pack's pictures, and the image file type in a file dialog.</extracomment>
            <translation>Imagens</translation>
        </message>
        <message>
            <source>Soltá un PNG, un JPEG o un SVG sobre lo que quieras cambiar.</source>
            <translation>Solte um PNG, um JPEG ou um SVG sobre o que quiser trocar.</translation>
        </message>
        <message>
            <source>Elegir una imagen…</source>
            <translation>Escolher imagem…</translation>
        </message>
        <message>
            <source>Quitar una imagen</source>
            <translation>Remover uma imagem</translation>
        </message>
        <message>
            <source>Elegir una imagen</source>
            <translation>Escolher uma imagem</translation>
        </message>
        <message>
            <source>Poner una imagen</source>
            <translation>Pôr uma imagem</translation>
        </message>
        <message>
            <source>No se pudo usar la imagen</source>
            <translation>Não foi possível usar a imagem</translation>
        </message>
        <message>
            <source>Fondo</source>
            <extracomment>The field for the background colour of a pack's screens.</extracomment>
            <translation>Fundo</translation>
        </message>
        <message>
            <source>Detalles</source>
            <extracomment>The colour of titles and of whatever is chosen.</extracomment>
            <translation>Destaque</translation>
        </message>
        <message>
            <source>Música</source>
            <extracomment>The field that chooses a pack's tune.</extracomment>
            <translation>Música</translation>
        </message>
        <message>
            <source>La de siempre</source>
            <extracomment>A choice of music for a pack: the default. It agrees with &quot;music&quot;.</extracomment>
            <translation>A de sempre</translation>
        </message>
        <message>
            <source>Menú</source>
            <extracomment>A choice of music for a pack: the tune of the game's menu.</extracomment>
            <translation>Menu</translation>
        </message>
        <message>
            <source>Elegir…</source>
            <extracomment>A button that opens a colour picker.</extracomment>
            <translation>Escolher…</translation>
        </message>
        <message>
            <source>Volver al color de siempre</source>
            <translation>Voltar à cor de sempre</translation>
        </message>
        <message>
            <source>La imagen es demasiado grande: el límite es %1 megapíxeles.</source>
            <extracomment>%1 is the most megapixels that an imported picture may have.</extracomment>
            <translation>A imagem é grande demais: o limite é de %1 megapixels.</translation>
        </message>
        <message>
            <source>La imagen está cortada o dañada.</source>
            <translation>A imagem está cortada ou danificada.</translation>
        </message>
        <message>
            <source>No es un archivo que se pueda leer.</source>
            <translation>Não é um arquivo que possa ser lido.</translation>
        </message>
        <message>
            <source>No es una imagen PNG, JPEG ni SVG. Guardala en uno de esos formatos.</source>
            <translation>Não é uma imagem PNG, JPEG nem SVG. Salve-a em um desses formatos.</translation>
        </message>
    </context>
    <context>
        <name>22 Campaign story</name>
        <message>
            <source>Usar una foto o un dibujo…</source>
            <translation>Usar uma foto ou um desenho…</translation>
        </message>
        <message>
            <source>Al terminar el capítulo «%1»</source>
            <extracomment>When a scene plays. %1 is a chapter's name.</extracomment>
            <translation>Ao terminar o capítulo “%1”</translation>
        </message>
        <message>
            <source>Al empezar el capítulo «%1»</source>
            <extracomment>When a scene plays. %1 is a chapter's name.</extracomment>
            <translation>Ao começar o capítulo “%1”</translation>
        </message>
        <message>
            <source>Después del nivel %1</source>
            <extracomment>When a scene plays. %1 is a level's number.</extracomment>
            <translation>Depois da fase %1</translation>
        </message>
        <message>
            <source>Antes del nivel %1</source>
            <extracomment>When a scene plays. %1 is a level's number.</extracomment>
            <translation>Antes da fase %1</translation>
        </message>
        <message>
            <source>Sin retrato</source>
            <translation>Sem retrato</translation>
        </message>
        <message>
            <source>Quién habla</source>
            <translation>Quem fala</translation>
        </message>
        <message>
            <source>Qué dice</source>
            <extracomment>The field for the words that one character says in a story scene.</extracomment>
            <translation>O que diz</translation>
        </message>
        <message>
            <source>Retrato</source>
            <extracomment>The field that chooses the picture of who speaks in a story scene; not orientation.</extracomment>
            <translation>Retrato</translation>
        </message>
        <message>
            <source>Momentos</source>
            <extracomment>Names the list of points in a pack where a scene can play, such as before a level.</extracomment>
            <translation>Momentos</translation>
        </message>
        <message>
            <source>La escena</source>
            <translation>A cena</translation>
        </message>
        <message>
            <source>Agregar una frase</source>
            <extracomment>A line is one thing that a character says in a story scene.</extracomment>
            <translation>Adicionar fala</translation>
        </message>
        <message>
            <source>Quitar una frase</source>
            <extracomment>A step of the undo history. A line is one thing said in a story scene.</extracomment>
            <translation>Remover uma fala</translation>
        </message>
        <message>
            <source>Subir</source>
            <extracomment>A button that moves a line of dialogue up its list.</extracomment>
            <translation>Subir</translation>
        </message>
        <message>
            <source>Bajar</source>
            <extracomment>A button that moves a line of dialogue down its list.</extracomment>
            <translation>Descer</translation>
        </message>
        <message>
            <source>Las escenas van antes y después de los niveles. Primero agregá uno.</source>
            <translation>As cenas vêm antes e depois das fases. Primeiro adicione uma.</translation>
        </message>
        <message>
            <source>Acá no hay ninguna escena. Agregá lo que dice alguien, y probala con F5.</source>
            <translation>Aqui não há nenhuma cena. Adicione a fala de alguém e teste com F5.</translation>
        </message>
    </context>
    <context>
        <name>23 Campaign languages</name>
        <message>
            <source>Traducciones de Qt Linguist</source>
            <translation>Traduções do Qt Linguist</translation>
        </message>
        <message>
            <source>Exportar para traducir</source>
            <translation>Exportar para tradução</translation>
        </message>
        <message>
            <source>Importar una traducción</source>
            <translation>Importar uma tradução</translation>
        </message>
        <message numerus="yes">
            <source>Se importó/importaron %n texto(s).</source>
            <extracomment>%n counts a pack's translated texts that were read from a file.</extracomment>
            <translation>
                <numerusform>%n texto foi importado.</numerusform>
                <numerusform>%n textos foram importados.</numerusform>
            </translation>
        </message>
        <message>
            <source>Otro…</source>
            <extracomment>Ends a menu of languages, and opens a longer list. It agrees with &quot;language&quot;.</extracomment>
            <translation>Outro…</translation>
        </message>
        <message>
            <source>Otro idioma</source>
            <translation>Outro idioma</translation>
        </message>
        <message>
            <source>Los textos del paquete</source>
            <translation>Os textos do pacote</translation>
        </message>
        <message>
            <source>Cambiar el idioma</source>
            <translation>Mudar o idioma</translation>
        </message>
        <message>
            <source>Está escrito en</source>
            <extracomment>Followed by a button with the name of the language that the pack is written in.</extracomment>
            <translation>Escrito em</translation>
        </message>
        <message>
            <source>F5 lo muestra en</source>
            <translation>F5 mostra em</translation>
        </message>
        <message>
            <source>Agregar idioma</source>
            <translation>Adicionar idioma</translation>
        </message>
        <message>
            <source>Quitar un idioma</source>
            <translation>Remover um idioma</translation>
        </message>
        <message>
            <source>Quitarlo</source>
            <extracomment>A button that removes a language's translations from a pack; &quot;it&quot; is the language.</extracomment>
            <translation>Removê-lo</translation>
        </message>
        <message>
            <source>Exportar .ts…</source>
            <translation>Exportar .ts…</translation>
        </message>
        <message>
            <source>Importar .ts…</source>
            <translation>Importar .ts…</translation>
        </message>
        <message>
            <source>Limpiar las viejas</source>
            <extracomment>A button that clears the translations whose original text is no longer in the pack.</extracomment>
            <translation>Limpar as antigas</translation>
        </message>
        <message>
            <source>La traducción de un texto que ya no está pasa al que se le parece, para revisar. Si no hay ninguno, se borra.</source>
            <translation>A tradução de um texto que não existe mais passa para o que se parece com ele, para revisão. Se não houver nenhum, é apagada.</translation>
        </message>
        <message>
            <source>Agregá un idioma para traducir el paquete, o para que lo traduzca otra persona.</source>
            <translation>Adicione um idioma para traduzir o pacote, ou para que outra pessoa o traduza.</translation>
        </message>
        <message>
            <source>Elegí una celda de otro idioma para escribir su traducción.</source>
            <translation>Escolha uma célula de outro idioma para escrever a tradução.</translation>
        </message>
        <message>
            <source>No queda nada por traducir ni por revisar.</source>
            <translation>Não resta nada para traduzir nem revisar.</translation>
        </message>
        <message>
            <source>Limpiar las traducciones viejas</source>
            <translation>Limpar as traduções antigas</translation>
        </message>
        <message>
            <source>No se pudo usar el archivo</source>
            <translation>Não foi possível usar o arquivo</translation>
        </message>
        <message>
            <source>Ya no está</source>
            <extracomment>In a table of translations: the original text is no longer in the pack.</extracomment>
            <translation>Não existe mais</translation>
        </message>
        <message>
            <source>Falta</source>
            <extracomment>Stands in a table's cell for a translation that has not been written yet.</extracomment>
            <translation>Falta</translation>
        </message>
        <message>
            <source>Para revisar: %1</source>
            <extracomment>%1 is a translated text that needs checking.</extracomment>
            <translation>Para revisar: %1</translation>
        </message>
        <message>
            <source>Dónde</source>
            <extracomment>Heads the column that says where in the pack each text appears.</extracomment>
            <translation>Onde</translation>
        </message>
        <message>
            <source>Traducción</source>
            <extracomment>The field where the translation of one of a pack's texts is typed.</extracomment>
            <translation>Tradução</translation>
        </message>
        <message>
            <source>Está bien: ir a la próxima pendiente (Ctrl+Enter)</source>
            <translation>Está certa: ir para a próxima pendente (Ctrl+Enter)</translation>
        </message>
        <message>
            <source>Revisar una traducción</source>
            <translation>Revisar uma tradução</translation>
        </message>
        <message>
            <source>El archivo no dice su idioma. Elegí una celda de ese idioma, y probá de nuevo.</source>
            <translation>O arquivo não diz o seu idioma. Escolha uma célula desse idioma e tente de novo.</translation>
        </message>
        <message>
            <source>La traducción de %1 pasa el límite de %2 caracteres.</source>
            <extracomment>%1 is the start of the original text, in quotes; %2 is the most characters allowed.</extracomment>
            <translation>A tradução de %1 passa do limite de %2 caracteres.</translation>
        </message>
        <message>
            <source>El archivo no traduce ningún texto de este paquete.</source>
            <translation>O arquivo não traduz nenhum texto deste pacote.</translation>
        </message>
    </context>
    <context>
        <name>24 Campaign map and players</name>
        <message>
            <source>Mapa de la campaña</source>
            <translation>Mapa da campanha</translation>
        </message>
        <message>
            <source>Repartir los niveles</source>
            <extracomment>A button and an undo step: lays a pack's levels along a path on its overview map.</extracomment>
            <translation>Espalhar os níveis</translation>
        </message>
        <message>
            <source>Imagen del mapa</source>
            <translation>Imagem do mapa</translation>
        </message>
        <message>
            <source>Cambiar el mapa</source>
            <translation>Trocar o mapa</translation>
        </message>
        <message>
            <source>Sin mapa</source>
            <translation>Sem mapa</translation>
        </message>
        <message>
            <source>Una isla</source>
            <translation>Uma ilha</translation>
        </message>
        <message>
            <source>Un barrio</source>
            <translation>Um bairro</translation>
        </message>
        <message>
            <source>Unas torres</source>
            <extracomment>A built-in picture for a pack's overview map of levels.</extracomment>
            <translation>Umas torres</translation>
        </message>
        <message>
            <source>Tu imagen</source>
            <translation>Sua imagem</translation>
        </message>
        <message>
            <source>Con un mapa, los niveles forman un camino que crece a medida que se ganan. Sin mapa, se ven en una grilla.</source>
            <translation>Com um mapa, os níveis formam um caminho que cresce conforme são vencidos. Sem mapa, aparecem numa grade.</translation>
        </message>
        <message>
            <source>Hay niveles que se tapan. Separalos, o usá una imagen más ancha.</source>
            <translation>Há níveis que se cobrem. Separe-os ou use uma imagem mais larga.</translation>
        </message>
        <message>
            <source>Arrastrá los niveles y los capítulos, o elegilos con Re Pág y Av Pág y movelos con las flechas. Un nivel opcional es un desvío del anterior.</source>
            <translation>Arraste os níveis e os capítulos, ou escolha com Page Up e Page Down e mova com as setas. Um nível opcional é um desvio do anterior.</translation>
        </message>
        <message>
            <source>Jugadores</source>
            <extracomment>A pack's tab, and its table, with the results sent in by people who played it.</extracomment>
            <translation>Jogadores</translation>
        </message>
        <message>
            <source>Mapa de calor</source>
            <translation>Mapa de calor</translation>
        </message>
        <message>
            <source>Quitar su informe</source>
            <extracomment>A button that removes the results sent in by the one selected player.</extracomment>
            <translation>Remover o relatório</translation>
        </message>
        <message>
            <source>Jugador</source>
            <extracomment>A column's heading: who sent a report, and how they did at a level.</extracomment>
            <translation>Jogador</translation>
        </message>
        <message>
            <source>Resultado</source>
            <extracomment>A column's heading: who sent a report, and how they did at a level.</extracomment>
            <translation>Resultado</translation>
        </message>
        <message>
            <source>Círculos rojos: dónde perdieron. Cuadrados azules: dónde abandonaron.</source>
            <translation>Círculos vermelhos: onde perderam. Quadrados azuis: onde desistiram.</translation>
        </message>
        <message>
            <source>Pegar informes</source>
            <translation>Colar relatórios</translation>
        </message>
        <message>
            <source>Todavía no hay informes. Exportá el paquete como página web o mandalo como archivo, y pedile a quienes lo jueguen que usen «Enviar mi progreso». Después copiá el chat entero y pegalo acá, o abrí los archivos que te manden.</source>
            <translation>Ainda não há relatórios. Exporte o pacote como página da web ou mande-o como arquivo, e peça a quem jogar que use “Enviar meu progresso”. Depois copie a conversa inteira e cole aqui, ou abra os arquivos que receber.</translation>
        </message>
    </context>
    <context>
        <name>25 Campaign levels</name>
        <message>
            <source>&amp;Agregar niveles…</source>
            <translation>&amp;Adicionar fases…</translation>
        </message>
        <message>
            <source>&amp;Editar el nivel</source>
            <translation>&amp;Editar a fase</translation>
        </message>
        <message>
            <source>Agrega uno en blanco y lo abre.</source>
            <translation>Adiciona uma em branco e a abre.</translation>
        </message>
        <message>
            <source>Primero elegí un nivel.</source>
            <translation>Primeiro escolha uma fase.</translation>
        </message>
        <message>
            <source>Partes del paquete</source>
            <translation>Partes do pacote</translation>
        </message>
        <message>
            <source>Aspecto</source>
            <extracomment>A noun: the tab for a pack's appearance, with its pictures, colours and music.</extracomment>
            <translation>Visual</translation>
        </message>
        <message>
            <source>Historia</source>
            <extracomment>The tab for a pack's narrative, told in scenes of dialogue; not a history of edits.</extracomment>
            <translation>História</translation>
        </message>
        <message>
            <source>Idiomas</source>
            <extracomment>A tab and a heading, about the languages that a pack is translated into.</extracomment>
            <translation>Idiomas</translation>
        </message>
        <message>
            <source>Edición</source>
            <extracomment>A field and a heading: a pack's version number, as of a book; not editing.</extracomment>
            <translation>Edição</translation>
        </message>
        <message>
            <source>Abiertos a la vez</source>
            <extracomment>How many levels that are still to be won are open.</extracomment>
            <translation>Abertas por vez</translation>
        </message>
        <message>
            <source>Todos</source>
            <extracomment>Shown in place of a number, for how many levels are open at once: all the levels.</extracomment>
            <translation>Todas</translation>
        </message>
        <message>
            <source>Opcional: el final no lo espera</source>
            <translation>Opcional: o final não depende dela</translation>
        </message>
        <message>
            <source>Capítulo</source>
            <extracomment>The field for the name of a chapter, a group of a pack's levels.</extracomment>
            <translation>Capítulo</translation>
        </message>
        <message>
            <source>Desde este nivel</source>
            <extracomment>A hint in the empty field for a chapter's name: the chapter would begin here.</extracomment>
            <translation>A partir desta fase</translation>
        </message>
        <message>
            <source>Estrellas que pide</source>
            <extracomment>The stars that a player needs to enter a chapter.</extracomment>
            <translation>Estrelas exigidas</translation>
        </message>
        <message>
            <source>La dificultad, nivel por nivel</source>
            <translation>A dificuldade, fase por fase</translation>
        </message>
        <message>
            <source>Ordenar así</source>
            <extracomment>A button that puts a pack's levels in the order that the editor proposes.</extracomment>
            <translation>Ordenar assim</translation>
        </message>
        <message>
            <source>Antes de enviar</source>
            <translation>Antes de enviar</translation>
        </message>
        <message>
            <source>Revisando los niveles…</source>
            <translation>Conferindo as fases…</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n nivel(es) para revisar</source>
            <extracomment>A heading. %n counts a pack's levels that have errors or are not known to be winnable.</extracomment>
            <translation>
                <numerusform>Há %n fase para revisar</numerusform>
                <numerusform>Há %n fases para revisar</numerusform>
            </translation>
        </message>
        <message>
            <source>Todavía no hay niveles</source>
            <extracomment>The verdict on a pack. %n is its levels.</extracomment>
            <translation>Ainda não há fases</translation>
        </message>
        <message numerus="yes">
            <source>Todo se puede ganar: %n nivel(es)</source>
            <extracomment>The verdict on a pack. %n is its levels.</extracomment>
            <translation>
                <numerusform>Dá para vencer tudo: %n fase</numerusform>
                <numerusform>Dá para vencer tudo: %n fases</numerusform>
            </translation>
        </message>
        <message>
            <source>Ordenar los niveles</source>
            <translation>Ordenar os níveis</translation>
        </message>
        <message numerus="yes">
            <source>Mucho más difícil que sus vecinos: nivel(es) %1</source>
            <extracomment>%1 is one level's number or a list, such as &quot;3, 5 and 8&quot;; their count picks the form.</extracomment>
            <translation>
                <numerusform>Muito mais difícil que as vizinhas: fase %1</numerusform>
                <numerusform>Muito mais difíceis que as vizinhas: fases %1</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Con piezas que sobran: nivel(es) %1</source>
            <extracomment>%1 is one level's number or a list, such as &quot;3, 5 and 8&quot;; their count picks the form. Idle pieces make no difference to a level.</extracomment>
            <translation>
                <numerusform>Com peças sobrando: fase %1</numerusform>
                <numerusform>Com peças sobrando: fases %1</numerusform>
            </translation>
        </message>
        <message>
            <source>Capítulos sin niveles: %1</source>
            <extracomment>%1 is a list of one or more chapters' names.</extracomment>
            <translation>Capítulos sem fases: %1</translation>
        </message>
        <message>
            <source>Este paquete está vacío.
Empezá un nivel desde la paleta, o usá «Agregar niveles».</source>
            <translation>Este pacote está vazio.
Comece uma fase pela paleta, ou use “Adicionar fases”.</translation>
        </message>
        <message>
            <source>%1 · dif. %2</source>
            <extracomment>On a small card. %1 is such as &quot;Par 12&quot;, and %2 is a difficulty.</extracomment>
            <translation>%1 · dif. %2</translation>
        </message>
        <message numerus="yes">
            <source>%n intento(s), %1</source>
            <extracomment>%n is the median tries of a level's players; %1 is their median time, such as 2:05.</extracomment>
            <translation>
                <numerusform>%n tentativa, %1</numerusform>
                <numerusform>%n tentativas, %1</numerusform>
            </translation>
        </message>
        <message>
            <source>En «Niveles», arrastrá uno para cambiarlo de lugar. Con doble clic lo editás.</source>
            <translation>Em “Fases”, arraste uma para mudá-la de lugar. Clique duas vezes para editá-la.</translation>
        </message>
        <message>
            <source>Botín: %1</source>
            <extracomment>On a level's card. %1 is the most candy that can be collected on that street.</extracomment>
            <translation>Coleta: %1</translation>
        </message>
        <message>
            <source>No se sabe</source>
            <extracomment>On a level's card: it is not known whether the level can be won.</extracomment>
            <translation>Não se sabe</translation>
        </message>
        <message>
            <source>Tiene errores</source>
            <translation>Tem erros</translation>
        </message>
        <message>
            <source>Paquete</source>
            <extracomment>What a screen reader calls the editing area of a pack, a collection of levels.</extracomment>
            <translation>Pacote</translation>
        </message>
        <message>
            <source>Pasar a la edición siguiente</source>
            <translation>Passar para a próxima edição</translation>
        </message>
        <message>
            <source>Ya lo envié</source>
            <extracomment>A button that records this edition of the pack as sent; &quot;it&quot; is the pack.</extracomment>
            <translation>Já enviei</translation>
        </message>
        <message>
            <source>Si mandaste el archivo por tu cuenta, así se compara con él la próxima edición.</source>
            <translation>Se você mandou o arquivo por conta própria, assim a próxima edição é comparada com ele.</translation>
        </message>
        <message>
            <source>Enviar…</source>
            <extracomment>A button that begins sharing the pack with other people.</extracomment>
            <translation>Enviar…</translation>
        </message>
        <message>
            <source>%1: el original.</source>
            <extracomment>%1 is the name of the language that the pack is written in.</extracomment>
            <translation>%1: o original.</translation>
        </message>
        <message numerus="yes">
            <source>%n texto(s) sin traducir</source>
            <extracomment>An item of a list after a language's name. %n counts a pack's untranslated texts.</extracomment>
            <translation>
                <numerusform>%n texto sem tradução</numerusform>
                <numerusform>%n textos sem tradução</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n texto(s) para revisar</source>
            <extracomment>An item of a list after a language's name. %n counts translations that need checking.</extracomment>
            <translation>
                <numerusform>%n texto para revisar</numerusform>
                <numerusform>%n textos para revisar</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n traducción(es) vieja(s)</source>
            <extracomment>An item of a list after a language's name. %n counts translations of removed texts.</extracomment>
            <translation>
                <numerusform>%n tradução antiga</numerusform>
                <numerusform>%n traduções antigas</numerusform>
            </translation>
        </message>
        <message>
            <source>%1: completo.</source>
            <extracomment>%1 is the name of a language into which the pack is fully translated.</extracomment>
            <translation>%1: completo.</translation>
        </message>
        <message>
            <source>Ponele un nombre al paquete, para que una edición nueva pueda reemplazar a la anterior.</source>
            <translation>Dê um nome ao pacote, para que uma edição nova possa substituir a anterior.</translation>
        </message>
        <message>
            <source>Todavía no lo enviaste con este nombre y este autor.</source>
            <translation>Você ainda não o enviou com este nome e este autor.</translation>
        </message>
        <message>
            <source>Enviaste la edición %1.</source>
            <extracomment>%1 is the version number of the pack when it was last sent.</extracomment>
            <translation>Você enviou a edição %1.</translation>
        </message>
        <message>
            <source>Así llegaría como otro paquete: hace falta un autor y otro número de edición.</source>
            <translation>Assim ele chegaria como outro pacote: precisa de um autor e de outro número de edição.</translation>
        </message>
        <message>
            <source>Lo que se ganó en un nivel que cambia queda como de la edición anterior.</source>
            <translation>O que foi ganho em uma fase que muda fica como da edição anterior.</translation>
        </message>
    </context>
    <context>
        <name>26 Exporting</name>
        <message>
            <source>Sus mapas suman %1 celdas, y el límite de una página es %2. Dividí el paquete.</source>
            <extracomment>%1 is the cells in all of a pack's maps; %2 is the most for an exported web page.</extracomment>
            <translation>Os mapas somam %1 células, e o limite de uma página é %2. Divida o pacote.</translation>
        </message>
        <message>
            <source>El paquete no tiene niveles.</source>
            <translation>O pacote não tem fases.</translation>
        </message>
        <message>
            <source>Esta copia de Puertas se compiló sin el compilador de WebAssembly, así que no puede exportar páginas. Instalá Clang con sus bibliotecas de WASI y compilala otra vez; en Debian lo hace «./run».</source>
            <translation>Esta cópia do Puertas foi compilada sem o compilador de WebAssembly, por isso não pode exportar páginas. Instale o Clang com as bibliotecas de WASI e compile de novo; no Debian, “./run” faz isso.</translation>
        </message>
        <message>
            <source>No hay ningún nivel que se pueda jugar.</source>
            <translation>Não há nenhuma fase que se possa jogar.</translation>
        </message>
        <message>
            <source>La imagen va sin recorrido. %1</source>
            <extracomment>%1 is a sentence on why the solution's route could not be drawn on the picture.</extracomment>
            <translation>A imagem fica sem trajeto. %1</translation>
        </message>
        <message>
            <source>La extensión tiene que ser una de estas: %1.</source>
            <extracomment>%1 is a list of file name extensions, such as &quot;.mapa, .png&quot;.</extracomment>
            <translation>A extensão precisa ser uma destas: %1.</translation>
        </message>
    </context>
    <context>
        <name>27 Translating</name>
        <message>
            <source>No se pudo compilar con lrelease. Publicalo desde Qt Linguist, y revisá el .qm.</source>
            <translation>Não foi possível compilar com o lrelease. Publique-o no Qt Linguist e verifique o .qm.</translation>
        </message>
        <message>
            <source>Tiene que ser un archivo con un nombre como puertas_it.ts o puertas_it.qm, o uno de estos idiomas: %1.</source>
            <extracomment>%1 lists codes of languages, such as &quot;de, en, es&quot;.</extracomment>
            <translation>Precisa ser um arquivo com um nome como puertas_it.ts ou puertas_it.qm, ou um destes idiomas: %1.</translation>
        </message>
        <message>
            <source>No tiene ninguna traducción de Qt Linguist.</source>
            <translation>Não contém nenhuma tradução do Qt Linguist.</translation>
        </message>
        <message>
            <source>%1: %2 de %3 mensajes traducidos</source>
            <extracomment>%1 is a catalogue's name, %2 how many of its messages are translated, and %3 how many it has.</extracomment>
            <translation>%1: %2 de %3 mensagens traduzidas</translation>
        </message>
        <message>
            <source>No se pudo crear la carpeta.</source>
            <translation>Não foi possível criar a pasta.</translation>
        </message>
        <message>
            <source>Una pantalla no apareció, y el recorrido quedó sin terminar.</source>
            <translation>Uma tela não apareceu, e o percurso ficou incompleto.</translation>
        </message>
        <message>
            <source>Línea %1: no se puede leer como un archivo de Qt Linguist.</source>
            <extracomment>%1 is the number of a line in a translation file.</extracomment>
            <translation>Linha %1: não dá para ler como um arquivo do Qt Linguist.</translation>
        </message>
        <message>
            <source>%1 sirve para «%2» y también para «%3».</source>
            <extracomment>%1 is a key or a shortcut, and %2 and %3 are the captions that share it.</extracomment>
            <translation>%1 serve para “%2” e também para “%3”.</translation>
        </message>
        <message>
            <source>Sin traducir</source>
            <translation>Sem tradução</translation>
        </message>
        <message>
            <source>No entra en su lugar</source>
            <translation>Não cabe no lugar</translation>
        </message>
        <message>
            <source>Le falta o le sobra un marcador</source>
            <extracomment>A placeholder is a mark, such as a percent sign and a digit, that the program fills in.</extracomment>
            <translation>Falta ou sobra um marcador</translation>
        </message>
        <message>
            <source>Queda como está. Corregilo, o elegí otro nombre.</source>
            <translation>Ele fica como está. Corrija-o, ou escolha outro nome.</translation>
        </message>
        <message numerus="yes">
            <source>%1: %2, %n mensaje(s)</source>
            <extracomment>%1 is a file's name, %2 the part of the program that it translates, and %n its messages.</extracomment>
            <translation>
                <numerusform>%1: %2, %n mensagem</numerusform>
                <numerusform>%1: %2, %n mensagens</numerusform>
            </translation>
        </message>
        <message>
            <source>Abrilos con Qt Linguist. Empezá por el primero, que es lo que ven los jugadores.</source>
            <translation>Abra-os com o Qt Linguist. Comece pelo primeiro, que é o que os jogadores veem.</translation>
        </message>
        <message>
            <source>Mensajes traducidos: %1
Por traducir: %2
Traducciones que ya no se usan, guardadas como obsoletas: %3</source>
            <extracomment>%1, %2 and %3 are counts of messages, after an earlier translation was carried over.</extracomment>
            <translation>Mensagens traduzidas: %1
Por traduzir: %2
Traduções que já não são usadas, guardadas como obsoletas: %3</translation>
        </message>
        <message>
            <source>Con ese nombre Puertas no los va a encontrar. Guardala otra vez con el código de tu idioma, como en puertas_it.ts.</source>
            <translation>Com esse nome o Puertas não vai encontrá-los. Salve de novo com o código do seu idioma, como em puertas_it.ts.</translation>
        </message>
        <message>
            <source>Para verlos en Puertas, poné los .qm en %1</source>
            <extracomment>%1 is a folder's path. Linguist makes the .qm files.</extracomment>
            <translation>Para vê-los no Puertas, coloque os .qm em %1</translation>
        </message>
        <message>
            <source>Guardar la plantilla para traducir</source>
            <translation>Salvar o modelo de tradução</translation>
        </message>
        <message>
            <source>La plantilla quedó en esta carpeta:</source>
            <translation>O modelo ficou nesta pasta:</translation>
        </message>
        <message>
            <source>Apuntá a cualquier texto para saber qué mensaje es.</source>
            <translation>Aponte para qualquer texto para saber que mensagem é.</translation>
        </message>
    </context>
    <context>
        <name>28 Command line</name>
        <message>
            <source>Después de «generate» va una de estas palabras: %1.</source>
            <extracomment>%1 is a list of command words, such as &quot;tower, map&quot;. Do not translate &quot;generate&quot;.</extracomment>
            <translation>Depois de “generate” vai uma destas palavras: %1.</translation>
        </message>
        <message>
            <source>La opción --%1 no va con el resto del comando.</source>
            <extracomment>%1 is the name of a command-line option, such as seed. Keep the -- before it.</extracomment>
            <translation>A opção --%1 não combina com o resto do comando.</translation>
        </message>
        <message>
            <source>Falta el nombre de un archivo.</source>
            <translation>Falta o nome de um arquivo.</translation>
        </message>
        <message>
            <source>Sobra el argumento «%1».</source>
            <extracomment>%1 is a word too many that was typed on the command line.</extracomment>
            <translation>O argumento “%1” está sobrando.</translation>
        </message>
        <message>
            <source>La opción --%1 necesita un número entero entre %2 y %3.</source>
            <extracomment>%1 is an option's name, such as seed; %2 and %3 are its lowest and highest values.</extracomment>
            <translation>A opção --%1 precisa de um número inteiro entre %2 e %3.</translation>
        </message>
        <message>
            <source>La opción --size necesita un ancho y un alto de 1 a %1, como 12x9.</source>
            <extracomment>%1 is the most cells that a map's side may have. Keep --size and 12x9 as they are.</extracomment>
            <translation>A opção --size precisa de largura e altura de 1 a %1, como 12x9.</translation>
        </message>
        <message>
            <source>La opción --%1 necesita uno de estos valores: %2.</source>
            <extracomment>%1 is an option's name, such as mission; %2 is a list of the values that it takes.</extracomment>
            <translation>A opção --%1 precisa de um destes valores: %2.</translation>
        </message>
        <message>
            <source>ARCHIVO</source>
            <extracomment>Stands for a file's name, in a usage line.</extracomment>
            <translation>ARQUIVO</translation>
        </message>
        <message>
            <source>NOMBRE</source>
            <extracomment>Stands for the name to give a pack, in a usage line.</extracomment>
            <translation>NOME</translation>
        </message>
        <message>
            <source>Abre el menú, juega un nivel o muestra una partida.</source>
            <translation>Abre o menu, joga uma fase ou mostra uma partida.</translation>
        </message>
        <message>
            <source>Empieza un juego sin pasar por el menú.</source>
            <translation>Começa um jogo sem passar pelo menu.</translation>
        </message>
        <message>
            <source>Abre el editor de niveles.</source>
            <translation>Abre o editor de fases.</translation>
        </message>
        <message>
            <source>Lista los problemas de cada nivel y dice si se puede ganar.</source>
            <translation>Lista os problemas de cada fase e diz se é possível vencer.</translation>
        </message>
        <message>
            <source>Dice qué tan difícil es cada nivel, qué piezas importan y si tiene atajos.</source>
            <translation>Diz a dificuldade de cada fase, quais peças importam e se há atalhos.</translation>
        </message>
        <message>
            <source>Escribe torres al azar, una por línea.</source>
            <translation>Escreve torres aleatórias, uma por linha.</translation>
        </message>
        <message>
            <source>Escribe mapas al azar que se pueden ganar, uno por línea.</source>
            <translation>Escreve mapas aleatórios que podem ser vencidos, um por linha.</translation>
        </message>
        <message>
            <source>Escribe acertijos de Snake, uno por línea.</source>
            <translation>Escreve enigmas de Snake, um por linha.</translation>
        </message>
        <message>
            <source>Escribe calles de Halloween, una por línea.</source>
            <translation>Escreve ruas do Halloween, uma por linha.</translation>
        </message>
        <message>
            <source>Escribe cada estado de una partida, en JSON.</source>
            <translation>Escreve cada estado de uma partida, em JSON.</translation>
        </message>
        <message>
            <source>ORIGEN DESTINO</source>
            <extracomment>In command-line help: two words that stand for the input file and the output file.</extracomment>
            <translation>ORIGEM DESTINO</translation>
        </message>
        <message>
            <source>Guarda un nivel como .mapa, .torre, .calle, .txt o .png, según la extensión del destino.</source>
            <translation>Salva uma fase como .mapa, .torre, .calle, .txt ou .png, conforme a extensão do destino.</translation>
        </message>
        <message>
            <source>DESTINO</source>
            <extracomment>In command-line help: stands for the output file's name. One word, in capitals.</extracomment>
            <translation>DESTINO</translation>
        </message>
        <message>
            <source>Dibuja un nivel con su título y con el recorrido de su solución.</source>
            <translation>Desenha uma fase com o título e o trajeto da solução.</translation>
        </message>
        <message>
            <source>Exporta un nivel o un paquete como una página web que lo juega.</source>
            <translation>Exporta uma fase ou um pacote como uma página da web para jogar.</translation>
        </message>
        <message>
            <source>Exporta una partida, o la solución de un nivel, como un GIF animado.</source>
            <translation>Exporta uma partida, ou a solução de uma fase, como um GIF animado.</translation>
        </message>
        <message>
            <source>PAQUETE</source>
            <extracomment>In command-line help: stands for a level pack's file. One word, in capitals.</extracomment>
            <translation>PACOTE</translation>
        </message>
        <message>
            <source>Resume, nivel por nivel, los informes de jugadores que hay en esos archivos.</source>
            <translation>Resume, fase por fase, os relatórios de jogadores que há nesses arquivos.</translation>
        </message>
        <message>
            <source>Arma un paquete con esos niveles, en ese orden. Si el destino está entre ellos, le suma los demás.</source>
            <translation>Monta um pacote com essas fases, nessa ordem. Se o destino estiver entre os arquivos, acrescenta os outros a ele.</translation>
        </message>
        <message>
            <source>Escribe los niveles de un paquete o de una campaña, uno por línea.</source>
            <translation>Escreve as fases de um pacote ou de uma campanha, uma por linha.</translation>
        </message>
        <message>
            <source>Escribe el código para compartir un nivel, un paquete o una partida.</source>
            <translation>Escreve o código para compartilhar uma fase, um pacote ou uma partida.</translation>
        </message>
        <message>
            <source>CARPETA</source>
            <extracomment>Stands for a folder's name, in a usage line.</extracomment>
            <translation>PASTA</translation>
        </message>
        <message>
            <source>Revisa una traducción, y deja en la carpeta una imagen de cada pantalla.</source>
            <translation>Verifica uma tradução e deixa na pasta uma imagem de cada tela.</translation>
        </message>
        <message>
            <source>Deja que «convert» y «pack» reemplacen un nivel o un paquete que ya existe.</source>
            <translation>Permite que “convert” e “pack” substituam uma fase ou um pacote que já existe.</translation>
        </message>
        <message>
            <source>Elige el idioma.</source>
            <extracomment>In command-line help: says what the --lang option does; not an order to the reader.</extracomment>
            <translation>Escolhe o idioma.</translation>
        </message>
        <message>
            <source>Muestra esta ayuda.</source>
            <translation>Mostra esta ajuda.</translation>
        </message>
        <message>
            <source>Muestra la versión.</source>
            <translation>Mostra a versão.</translation>
        </message>
        <message>
            <source>Puertas: tres juegos sobre puertas, y su editor de niveles.</source>
            <translation>Puertas: três jogos sobre portas e seu editor de fases.</translation>
        </message>
        <message>
            <source>Estado de salida: 0 si todo anduvo bien; 1 si un nivel tiene errores, no se puede ganar o no se pudo repartir; 2 si el comando o un archivo está mal.</source>
            <translation>Status de saída: 0 se deu tudo certo; 1 se uma fase tem erros, não pode ser vencida ou não pôde ser sorteada; 2 se o comando ou um arquivo está errado.</translation>
        </message>
        <message>
            <source>No se pudo escribir la salida.</source>
            <translation>Não foi possível escrever a saída.</translation>
        </message>
        <message>
            <source>No tiene ningún informe de un jugador.</source>
            <translation>Não tem nenhum relatório de jogador.</translation>
        </message>
        <message>
            <source>Perdieron en: %1.</source>
            <extracomment>%1 lists the spots where players lost and how often, such as &quot;(3,4) ×2, (5,1) ×1&quot;.</extracomment>
            <translation>Perderam em: %1.</translation>
        </message>
        <message>
            <source>Abandonaron en: %1.</source>
            <extracomment>%1 lists the spots where players gave up and how often, such as &quot;(3,4) ×2, (5,1) ×1&quot;.</extracomment>
            <translation>Desistiram em: %1.</translation>
        </message>
        <message>
            <source>No se puede jugar hasta corregir los errores.</source>
            <translation>Não dá para jogar até corrigir os erros.</translation>
        </message>
        <message>
            <source>No se sabe si se puede ganar: hay demasiadas posibilidades.</source>
            <translation>Não se sabe se dá para vencer: há possibilidades demais.</translation>
        </message>
        <message>
            <source>No se puede ganar. %1</source>
            <extracomment>A level's verdict. %1 is a sentence that says what stands in the way.</extracomment>
            <translation>Não dá para vencer. %1</translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n tic(s), sin ítems.</source>
            <extracomment>About a tower. %n is a time in ticks, of which there are 60 in a second.</extracomment>
            <translation>
                <numerusform>Dá para vencer em %n tique, sem itens.</numerusform>
                <numerusform>Dá para vencer em %n tiques, sem itens.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n turno(s).</source>
            <extracomment>A level's verdict. %n is the turns of the shortest win that was found.</extracomment>
            <translation>
                <numerusform>Dá para vencer em %n turno.</numerusform>
                <numerusform>Dá para vencer em %n turnos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Se gana en %n turno(s), o quizás en menos.</source>
            <extracomment>A level's verdict. %n is the turns of the shortest win that was found.</extracomment>
            <translation>
                <numerusform>Dá para vencer em %n turno, ou talvez menos.</numerusform>
                <numerusform>Dá para vencer em %n turnos, ou talvez menos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Revisando %n nivel(es): %1%</source>
            <extracomment>%1 is a percentage.</extracomment>
            <translation>
                <numerusform>Verificando %n nível: %1%</numerusform>
                <numerusform>Verificando %n níveis: %1%</numerusform>
            </translation>
        </message>
        <message>
            <source>Ya existe, y se perdería lo que tiene. Para reemplazarlo, agregá --force.</source>
            <translation>Já existe, e o que ele contém seria perdido. Para substituí-lo, acrescente --force.</translation>
        </message>
        <message>
            <source>Para sumarle niveles, nombralo también entre los archivos.</source>
            <translation>Para acrescentar fases a ele, cite-o também entre os arquivos.</translation>
        </message>
        <message>
            <source>El primer nombre tiene que ser el del paquete.</source>
            <translation>O primeiro nome tem que ser o do pacote.</translation>
        </message>
        <message>
            <source>Con «puertas --help» ves cómo se usa.</source>
            <translation>“puertas --help” mostra como usar.</translation>
        </message>
    </context>
</TS>
