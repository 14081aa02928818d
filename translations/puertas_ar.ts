<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="es">
    <context>
        <name>01 Main menu</name>
        <message>
            <source>Halloween</source>
            <extracomment>The name of one of the three games, about trick-or-treating.</extracomment>
            <translation>هالوين</translation>
        </message>
        <message>
            <source>La Torre</source>
            <extracomment>The name of one of the three games, a race down a tower full of doors.</extracomment>
            <translation>البرج</translation>
        </message>
        <message>
            <source>Niveles: %1 de %2</source>
            <extracomment>%1 is how many levels of a pack or campaign are won, and %2 how many it has.</extracomment>
            <translation>المراحل: %1 من %2</translation>
        </message>
        <message>
            <source>%1 de %2</source>
            <extracomment>%1 is a count and %2 its total: levels won, stars, a scene's lines, or a replay's turns or clock time.</extracomment>
            <translation>%1 من %2</translation>
        </message>
        <message>
            <source>Sombreros</source>
            <extracomment>A button, and the title of the page of hats that the heroes can wear.</extracomment>
            <translation>القبعات</translation>
        </message>
        <message>
            <source>Mis niveles</source>
            <translation>مراحلي</translation>
        </message>
        <message>
            <source>Pegar un código</source>
            <extracomment>A button. The code is a share code: a text that holds a level, a pack or a replay.</extracomment>
            <translation>لصق رمز</translation>
        </message>
        <message>
            <source>No se puede leer</source>
            <translation>تعذرت القراءة</translation>
        </message>
        <message>
            <source>Acá van las campañas que te regalen.</source>
            <translation>هنا تجد الحملات التي تُهدى إليك.</translation>
        </message>
        <message>
            <source>Puertas</source>
            <extracomment>The name of this game collection, as its logo and window title. It means &quot;doors&quot;.</extracomment>
            <translation>Puertas</translation>
        </message>
        <message>
            <source>Cualquier tecla saltea la presentación</source>
            <translation>اضغط أي مفتاح لتخطي المقدمة</translation>
        </message>
        <message>
            <source>Tus paquetes</source>
            <translation>حزمك</translation>
        </message>
        <message>
            <source>Editor</source>
            <extracomment>A button that opens the level editor.</extracomment>
            <translation>المحرر</translation>
        </message>
        <message>
            <source>Ajustes</source>
            <extracomment>A button that opens the settings, and the title of their window.</extracomment>
            <translation>الإعدادات</translation>
        </message>
        <message>
            <source>Salir</source>
            <extracomment>A button on the main menu that closes the program.</extracomment>
            <translation>خروج</translation>
        </message>
        <message>
            <source>Partidas guardadas</source>
            <translation>الجولات المحفوظة</translation>
        </message>
        <message>
            <source>Hoy</source>
            <extracomment>The heading of the main menu's row of daily challenges, above today's date.</extracomment>
            <translation>اليوم</translation>
        </message>
        <message>
            <source>Listo %1</source>
            <extracomment>Said of a daily challenge that is won. %1 is a row of stars.</extracomment>
            <translation>تم %1</translation>
        </message>
        <message>
            <source>A medias</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>لم يكتمل</translation>
        </message>
        <message>
            <source>Sin jugar</source>
            <extracomment>How the player stands with today's level.</extracomment>
            <translation>لم يُلعب</translation>
        </message>
        <message>
            <source>Continuar la partida</source>
            <translation>متابعة الجولة</translation>
        </message>
        <message>
            <source>Snake</source>
            <extracomment>The name of the stealth game and of its hero, a spy. It is not the animal.</extracomment>
            <translation>سنيك</translation>
        </message>
    </context>
    <context>
        <name>02 Choosing a mode</name>
        <message>
            <source>Calle %1-%2</source>
            <extracomment>A generated street's name. %1 is a difficulty from 1 to 3, and %2 a seed number.</extracomment>
            <translation>الشارع %1-%2</translation>
        </message>
        <message>
            <source>Otra calle</source>
            <translation>شارع آخر</translation>
        </message>
        <message>
            <source>Disfraz de Tito</source>
            <translation>زي تيتو</translation>
        </message>
        <message>
            <source>Disfraz de Juanita</source>
            <translation>زي خوانيتا</translation>
        </message>
        <message>
            <source>Tenés una partida guardada. Si dejás otra sin terminar, la reemplaza.</source>
            <translation>لديك جولة محفوظة. إن تركت أخرى دون إكمال حلّت محلها.</translation>
        </message>
        <message>
            <source>Tres chicos, una casa y cien caramelos.</source>
            <translation>ثلاثة أطفال وبيت واحد ومئة قطعة حلوى.</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n caramelo(s). Visitas: %1.</source>
            <extracomment>%n is the most candy got in one night, and %1 that night's visits to the house.</extracomment>
            <translation>
                <numerusform>الرقم القياسي: %n من قطع الحلوى. الزيارات: %1.</numerusform>
                <numerusform>الرقم القياسي: قطعة حلوى واحدة. الزيارات: %1.</numerusform>
                <numerusform>الرقم القياسي: قطعتا حلوى. الزيارات: %1.</numerusform>
                <numerusform>الرقم القياسي: %n قطع حلوى. الزيارات: %1.</numerusform>
                <numerusform>الرقم القياسي: %n قطعة حلوى. الزيارات: %1.</numerusform>
                <numerusform>الرقم القياسي: %n قطعة حلوى. الزيارات: %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Noche clásica</source>
            <translation>ليلة كلاسيكية</translation>
        </message>
        <message>
            <source>Calle del día</source>
            <translation>شارع اليوم</translation>
        </message>
        <message>
            <source>Calle del %1</source>
            <extracomment>The title of a daily street. %1 is its date, in short form.</extracomment>
            <translation>شارع %1</translation>
        </message>
        <message>
            <source>Calles sin fin</source>
            <translation>شوارع لا تنتهي</translation>
        </message>
        <message>
            <source>Una calle nueva cada vez.</source>
            <translation>شارع جديد في كل مرة.</translation>
        </message>
        <message>
            <source>Resueltas: %1</source>
            <extracomment>%1 is how many generated streets the player has solved at this difficulty.</extracomment>
            <translation>المحلولة: %1</translation>
        </message>
        <message>
            <source>La misma para todos. El lunes es la más fácil.</source>
            <translation>شارع واحد للجميع. أسهله يوم الاثنين.</translation>
        </message>
        <message>
            <source>Campo de %1×%2</source>
            <extracomment>The name of a random open map. %1 and %2 are its width and height in cells.</extracomment>
            <translation>ميدان %1×%2</translation>
        </message>
        <message>
            <source>Acertijo %1-%2</source>
            <extracomment>A generated puzzle's name. %1 is a difficulty from 1 to 3, and %2 a seed number.</extracomment>
            <translation>اللغز %1-%2</translation>
        </message>
        <message>
            <source>Otro acertijo</source>
            <translation>لغز آخر</translation>
        </message>
        <message>
            <source>Misión del día</source>
            <translation>مهمة اليوم</translation>
        </message>
        <message>
            <source>Misión del %1</source>
            <extracomment>The title of a daily mission. %1 is its date, in short form.</extracomment>
            <translation>مهمة %1</translation>
        </message>
        <message>
            <source>Acertijo del día</source>
            <translation>لغز اليوم</translation>
        </message>
        <message>
            <source>Acertijo del %1</source>
            <extracomment>The title of a daily puzzle. %1 is its date, in short form.</extracomment>
            <translation>لغز %1</translation>
        </message>
        <message>
            <source>Empezar por</source>
            <extracomment>The caption of a choice: which of the three classic missions to play first.</extracomment>
            <translation>البدء من</translation>
        </message>
        <message>
            <source>Ancho</source>
            <extracomment>A number field: how many cells wide a map, a street or a tower's floor is.</extracomment>
            <translation>العرض</translation>
        </message>
        <message>
            <source>Alto</source>
            <extracomment>A number field: how many rows of cells a map or a street has.</extracomment>
            <translation>الارتفاع</translation>
        </message>
        <message>
            <source>Tamaño</source>
            <extracomment>A caption for the size of a map, a street or an ornament.</extracomment>
            <translation>الحجم</translation>
        </message>
        <message>
            <source>Acertijos</source>
            <extracomment>A mode of Snake: small generated missions, without end.</extracomment>
            <translation>ألغاز</translation>
        </message>
        <message>
            <source>Chicos, sin fin, y cada uno con su idea.</source>
            <translation>صغيرة لا تنتهي، ولكل لغز فكرته.</translation>
        </message>
        <message>
            <source>Resueltos: %1</source>
            <extracomment>%1 is how many generated puzzles the player has solved at this difficulty.</extracomment>
            <translation>المحلولة: %1</translation>
        </message>
        <message numerus="yes">
            <source>Récord: %n turno(s). Estrellas: %1.</source>
            <extracomment>%n is the turns that the mission's best win took, and %1 the stars earned, up to 3.</extracomment>
            <translation>
                <numerusform>الرقم القياسي: %n دور. النجوم: %1.</numerusform>
                <numerusform>الرقم القياسي: دور واحد. النجوم: %1.</numerusform>
                <numerusform>الرقم القياسي: دوران. النجوم: %1.</numerusform>
                <numerusform>الرقم القياسي: %n أدوار. النجوم: %1.</numerusform>
                <numerusform>الرقم القياسي: %n دورًا. النجوم: %1.</numerusform>
                <numerusform>الرقم القياسي: %n دور. النجوم: %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Misiones clásicas</source>
            <translation>مهمات كلاسيكية</translation>
        </message>
        <message>
            <source>Las tres originales, hasta Metal Gear.</source>
            <translation>المهمات الأصلية الثلاث، حتى ميتال جير.</translation>
        </message>
        <message>
            <source>Mapa al azar</source>
            <translation>خريطة عشوائية</translation>
        </message>
        <message>
            <source>Campo abierto, del tamaño que quieras.</source>
            <translation>ميدان مفتوح بالحجم الذي تريده.</translation>
        </message>
        <message>
            <source>Un mapa al azar, el mismo para todos.</source>
            <translation>خريطة عشوائية واحدة للجميع.</translation>
        </message>
        <message>
            <source>El mismo para todos. El lunes es el más fácil.</source>
            <translation>لغز واحد للجميع. أسهله يوم الاثنين.</translation>
        </message>
        <message>
            <source>La Torre, con trampas</source>
            <translation>البرج، بالمقالب</translation>
        </message>
        <message>
            <source>Persona</source>
            <extracomment>A choice of who controls a racer: a human, rather than a bot.</extracomment>
            <translation>شخص</translation>
        </message>
        <message>
            <source>Carreras</source>
            <extracomment>The caption of a choice of how many races to run: one, or the best of 3 or 5.</extracomment>
            <translation>السباقات</translation>
        </message>
        <message>
            <source>Una sola</source>
            <extracomment>A choice under &quot;Races&quot;: a single race, not a series.</extracomment>
            <translation>سباق واحد</translation>
        </message>
        <message>
            <source>Al mejor de 3</source>
            <translation>الأفضل من 3</translation>
        </message>
        <message>
            <source>Al mejor de 5</source>
            <translation>الأفضل من 5</translation>
        </message>
        <message>
            <source>Ítems iniciales</source>
            <translation>أدوات البداية</translation>
        </message>
        <message>
            <source>No</source>
            <extracomment>A choice that turns off a rule of a race, such as starting items.</extracomment>
            <translation>لا</translation>
        </message>
        <message>
            <source>Sí</source>
            <extracomment>A choice that turns on a rule of a race, such as starting items.</extracomment>
            <translation>نعم</translation>
        </message>
        <message>
            <source>Iguales para los dos</source>
            <translation>نفسها للاثنين</translation>
        </message>
        <message>
            <source>Reglas</source>
            <extracomment>The caption of a choice of a race's rules, and a heading over a level's rules.</extracomment>
            <translation>القواعد</translation>
        </message>
        <message>
            <source>Clásicas</source>
            <extracomment>A choice under &quot;Rules&quot;; it describes the rules, those of the original game.</extracomment>
            <translation>كلاسيكية</translation>
        </message>
        <message>
            <source>Corriente y tiza</source>
            <extracomment>A rule with two clues: a draft bends torches to the way down; chalk marks tried doors.</extracomment>
            <translation>نسيم وطباشير</translation>
        </message>
        <message>
            <source>Con trampas</source>
            <extracomment>A choice under &quot;Rules&quot;: racers can slam doors, pull levers and shove. Not cheats.</extracomment>
            <translation>بالمقالب</translation>
        </message>
        <message>
            <source>Torre del día</source>
            <translation>برج اليوم</translation>
        </message>
        <message>
            <source>Torre del %1</source>
            <extracomment>The title of a daily tower. %1 is its date, in short form.</extracomment>
            <translation>برج %1</translation>
        </message>
        <message>
            <source>Al azar</source>
            <extracomment>A choice under &quot;Tower&quot;: a generated tower, rather than one of the campaign's.</extracomment>
            <translation>عشوائي</translation>
        </message>
        <message>
            <source>Torre</source>
            <extracomment>The caption of a choice of tower, and the editor's drawing area for screen readers.</extracomment>
            <translation>البرج</translation>
        </message>
        <message>
            <source>Dificultad</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>الصعوبة</translation>
        </message>
        <message>
            <source>Fácil: 6 puertas</source>
            <extracomment>A choice under &quot;Difficulty&quot;. The doors are those of each floor.</extracomment>
            <translation>سهل: 6 أبواب</translation>
        </message>
        <message>
            <source>Media: 10 o 12</source>
            <translation>متوسط: 10 أو 12</translation>
        </message>
        <message>
            <source>Difícil: 16 o 18</source>
            <translation>صعب: 16 أو 18</translation>
        </message>
        <message>
            <source>Récord: %1</source>
            <extracomment>%1 is the player's best time on a tower, such as 0:42.5.</extracomment>
            <translation>الرقم القياسي: %1</translation>
        </message>
        <message>
            <source>Carrera</source>
            <extracomment>A mode of The Tower, in which two racers compete. A noun.</extracomment>
            <translation>سباق</translation>
        </message>
        <message>
            <source>De a dos o contra un bot. Con las reglas clásicas, es el juego original.</source>
            <translation>للاعبَين أو ضد بوت. وبالقواعد الكلاسيكية تلعب اللعبة الأصلية.</translation>
        </message>
        <message>
            <source>Contrarreloj</source>
            <extracomment>A mode of The Tower: racing alone against the clock.</extracomment>
            <translation>ضد الساعة</translation>
        </message>
        <message>
            <source>A solas, contra tu fantasma.</source>
            <translation>وحدك، ضد شبحك.</translation>
        </message>
        <message>
            <source>Contrarreloj, en la misma torre para todos.</source>
            <translation>سباق ضد الساعة في برج واحد للجميع.</translation>
        </message>
        <message>
            <source>%1: %2</source>
            <extracomment>%1 is an option, item, racer or place; %2 is its value, or what is said about it.</extracomment>
            <translation>‏%1: %2</translation>
        </message>
        <message numerus="yes">
            <source>Racha: %n día(s)</source>
            <extracomment>%n is how many days in a row a daily challenge has been won.</extracomment>
            <translation>
                <numerusform>أيام متتالية: %n</numerusform>
                <numerusform>أيام متتالية: %n</numerusform>
                <numerusform>يومان متتاليان</numerusform>
                <numerusform>%n أيام متتالية</numerusform>
                <numerusform>%n يومًا على التوالي</numerusform>
                <numerusform>%n يوم على التوالي</numerusform>
            </translation>
        </message>
        <message>
            <source>Calendario: %1, resuelto</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>التقويم: %1، تم الحل</translation>
        </message>
        <message>
            <source>Calendario: %1</source>
            <extracomment>For screen readers. %1 is the chosen day's full date.</extracomment>
            <translation>التقويم: %1</translation>
        </message>
        <message>
            <source>Semilla</source>
            <extracomment>The number from which a random level is made.</extracomment>
            <translation>البذرة</translation>
        </message>
        <message>
            <source>al azar</source>
            <extracomment>Shown in the empty &quot;Seed&quot; field: a seed will be picked at random.</extracomment>
            <translation>عشوائية</translation>
        </message>
        <message>
            <source>Campaña</source>
            <extracomment>A mode of each game: its series of levels, played along a map.</extracomment>
            <translation>الحملة</translation>
        </message>
        <message>
            <source>Fácil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>سهل</translation>
        </message>
        <message>
            <source>Media</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>متوسط</translation>
        </message>
        <message>
            <source>Difícil</source>
            <extracomment>The difficulty of generated streets and puzzles, and its three choices.</extracomment>
            <translation>صعب</translation>
        </message>
        <message>
            <source>Volver</source>
            <extracomment>A button that returns to the previous screen.</extracomment>
            <translation>رجوع</translation>
        </message>
        <message>
            <source>Fin del menú. %1</source>
            <extracomment>For screen readers, when an arrow finds no more buttons that way. %1 is what has the focus.</extracomment>
            <translation>نهاية القائمة. %1</translation>
        </message>
        <message>
            <source>Elegido</source>
            <extracomment>For screen readers, after the words of the card that is chosen among several.</extracomment>
            <translation>محدَّد</translation>
        </message>
        <message>
            <source>Jugar</source>
            <extracomment>A button that starts the chosen level or mode.</extracomment>
            <translation>العب</translation>
        </message>
        <message>
            <source>Cómo se juega</source>
            <translation>طريقة اللعب</translation>
        </message>
        <message>
            <source>Sin récord todavía</source>
            <translation>لا رقم قياسي بعد</translation>
        </message>
        <message>
            <source>Te espera: %1</source>
            <extracomment>%1 is the name of the campaign's next level.</extracomment>
            <translation>بانتظارك: %1</translation>
        </message>
        <message>
            <source>Ver el mapa</source>
            <translation>عرض الخريطة</translation>
        </message>
        <message>
            <source>muy fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>سهلة جدًا</translation>
        </message>
        <message>
            <source>fácil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>سهلة</translation>
        </message>
        <message>
            <source>media</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>متوسطة</translation>
        </message>
        <message>
            <source>difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>صعبة</translation>
        </message>
        <message>
            <source>muy difícil</source>
            <extracomment>How hard a level is, as in &quot;Difficulty 25: easy&quot;.</extracomment>
            <translation>صعبة جدًا</translation>
        </message>
        <message>
            <source>Dificultad %1: %2</source>
            <extracomment>%1 is a level's score from 0 to 100, and %2 a rating such as &quot;easy&quot; or &quot;very hard&quot;.</extracomment>
            <translation>الصعوبة %1: %2</translation>
        </message>
        <message>
            <source>Alcanza con hacer lo obvio.</source>
            <translation>يكفي أن تفعل البديهي.</translation>
        </message>
        <message>
            <source>Hangar</source>
            <extracomment>An aircraft shed: the name of a classic mission, and a look for a Snake map.</extracomment>
            <translation>العنبر</translation>
        </message>
        <message>
            <source>Almacén</source>
            <extracomment>The name of one of Snake's three classic missions.</extracomment>
            <translation>المخزن</translation>
        </message>
        <message>
            <source>Metal Gear</source>
            <extracomment>The name of the robot that hunts Snake, and of the mission in which it appears.</extracomment>
            <translation>ميتال جير</translation>
        </message>
        <message>
            <source>%1 %2</source>
            <extracomment>%1 is a day's number, and %2 the short name of its month.</extracomment>
            <translation>%1 %2</translation>
        </message>
        <message>
            <source>%2 %1</source>
            <extracomment>The calendar's heading. %2 is a month's name, and %1 its year.</extracomment>
            <translation>%2 %1</translation>
        </message>
    </context>
    <context>
        <name>03 Campaign map and levels</name>
        <message>
            <source>Guardar en mis niveles</source>
            <translation>حفظ في مراحلي</translation>
        </message>
        <message>
            <source>Ver el final</source>
            <translation>عرض النهاية</translation>
        </message>
        <message>
            <source>Ver los niveles</source>
            <translation>عرض المراحل</translation>
        </message>
        <message>
            <source>Llegaste al final</source>
            <translation>وصلت إلى النهاية</translation>
        </message>
        <message>
            <source>¡Campaña completa!</source>
            <translation>اكتملت الحملة!</translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores misiones suman %n turno(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the turns of each mission's best win.</extracomment>
            <translation>
                <numerusform>مجموع أفضل مهماتك: %n دور.</numerusform>
                <numerusform>مجموع أفضل مهماتك: دور واحد.</numerusform>
                <numerusform>مجموع أفضل مهماتك: دوران.</numerusform>
                <numerusform>مجموع أفضل مهماتك: %n أدوار.</numerusform>
                <numerusform>مجموع أفضل مهماتك: %n دورًا.</numerusform>
                <numerusform>مجموع أفضل مهماتك: %n دور.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Tus mejores noches suman %n caramelo(s).</source>
            <extracomment>At a campaign's ending. %n is the sum of the best haul of each street.</extracomment>
            <translation>
                <numerusform>مجموع أفضل لياليك: %n من قطع الحلوى.</numerusform>
                <numerusform>مجموع أفضل لياليك: قطعة حلوى واحدة.</numerusform>
                <numerusform>مجموع أفضل لياليك: قطعتا حلوى.</numerusform>
                <numerusform>مجموع أفضل لياليك: %n قطع حلوى.</numerusform>
                <numerusform>مجموع أفضل لياليك: %n قطعة حلوى.</numerusform>
                <numerusform>مجموع أفضل لياليك: %n قطعة حلوى.</numerusform>
            </translation>
        </message>
        <message>
            <source>Tus mejores carreras suman %1.</source>
            <extracomment>At a campaign's ending. %1 is the sum of the best times, such as 12:34.5.</extracomment>
            <translation>مجموع أفضل سباقاتك: %1.</translation>
        </message>
        <message>
            <source>Jugar lo que falta</source>
            <translation>العب ما تبقّى</translation>
        </message>
        <message>
            <source>Enviar mi progreso</source>
            <translation>إرسال تقدمي</translation>
        </message>
        <message>
            <source>Continuar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>متابعة</translation>
        </message>
        <message>
            <source>Empezar</source>
            <extracomment>A button that goes on with a campaign or a saved game, or starts one.</extracomment>
            <translation>ابدأ</translation>
        </message>
        <message>
            <source>Mi progreso</source>
            <translation>تقدمي</translation>
        </message>
        <message>
            <source>De %1. %2</source>
            <extracomment>%1 is an author, and %2 a description of a pack.</extracomment>
            <translation>تأليف %1‏. %2</translation>
        </message>
        <message>
            <source>Edición %1. %2</source>
            <extracomment>%1 is a pack's edition number, and %2 a few sentences on how its levels changed.</extracomment>
            <translation>الإصدار %1. %2</translation>
        </message>
        <message>
            <source>Escenas</source>
            <extracomment>A button that shows a level's story dialogues again.</extracomment>
            <translation>المشاهد</translation>
        </message>
        <message>
            <source>Quitar</source>
            <extracomment>A button that removes an added pack, a picture, a line of dialogue or idle pieces.</extracomment>
            <translation>إزالة</translation>
        </message>
        <message>
            <source>¿Quitarlo?</source>
            <extracomment>Replaces &quot;Remove&quot; on its button, to ask for a second click. &quot;It&quot; is a level pack.</extracomment>
            <translation>أتزيلها؟</translation>
        </message>
        <message>
            <source>Agregar a mis niveles</source>
            <translation>إضافة إلى مراحلي</translation>
        </message>
        <message>
            <source>Volver a esta edición vieja</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>العودة إلى هذا الإصدار القديم</translation>
        </message>
        <message>
            <source>Reemplazar mi edición</source>
            <extracomment>A button that replaces the player's copy of a pack with this edition of it.</extracomment>
            <translation>استبدال إصداري</translation>
        </message>
        <message>
            <source>Edición anterior</source>
            <translation>الإصدار السابق</translation>
        </message>
        <message>
            <source>Este paquete no tiene niveles.</source>
            <translation>لا مراحل في هذه الحزمة.</translation>
        </message>
        <message numerus="yes">
            <source>Para abrir este capítulo te falta(n) %n estrella(s).</source>
            <extracomment>Shown for a locked level. %n is the stars still lacking, not the total needed.</extracomment>
            <translation>
                <numerusform>لفتح هذا الفصل تنقصك %n نجمة.</numerusform>
                <numerusform>لفتح هذا الفصل تنقصك نجمة واحدة.</numerusform>
                <numerusform>لفتح هذا الفصل تنقصك نجمتان.</numerusform>
                <numerusform>لفتح هذا الفصل تنقصك %n نجوم.</numerusform>
                <numerusform>لفتح هذا الفصل تنقصك %n نجمة.</numerusform>
                <numerusform>لفتح هذا الفصل تنقصك %n نجمة.</numerusform>
            </translation>
        </message>
        <message>
            <source>Se abre al ganar los niveles anteriores.</source>
            <translation>تُفتح بالفوز في المراحل السابقة.</translation>
        </message>
        <message>
            <source>Desvío: %1</source>
            <extracomment>For screen readers: a side path on a campaign's map. %1 is its arrow, such as &quot;up&quot;.</extracomment>
            <translation>طريق فرعي: %1</translation>
        </message>
        <message>
            <source>Antes:</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>سابقًا:</translation>
        </message>
        <message>
            <source>Ganado antes</source>
            <extracomment>How the player did at a level before its author changed it. Stars may follow.</extracomment>
            <translation>فوز سابق</translation>
        </message>
        <message>
            <source>%1. %2</source>
            <extracomment>%1 is a campaign level's number, and %2 its name.</extracomment>
            <translation>‏%1. %2</translation>
        </message>
        <message>
            <source>Buscar</source>
            <extracomment>The name and placeholder text of the search box in the player's level library.</extracomment>
            <translation>بحث</translation>
        </message>
        <message>
            <source>Mostrar</source>
            <extracomment>The caption of the library's filter, whose choices are &quot;Everything&quot;, a game and so on.</extracomment>
            <translation>عرض</translation>
        </message>
        <message>
            <source>Todo</source>
            <extracomment>A choice in the library's filter: show all levels and packs.</extracomment>
            <translation>الكل</translation>
        </message>
        <message>
            <source>Paquetes</source>
            <extracomment>Collections of levels: a choice in the library's filter, and a file type.</extracomment>
            <translation>الحزم</translation>
        </message>
        <message>
            <source>Sin ganar</source>
            <extracomment>A choice in the library's filter: the levels that have not been won yet.</extracomment>
            <translation>بلا فوز</translation>
        </message>
        <message>
            <source>Campaña: %1</source>
            <extracomment>%1 is the name of a game or of its campaign, such as The Tower.</extracomment>
            <translation>الحملة: %1</translation>
        </message>
        <message>
            <source>Dibujá un nivel en el editor, y guardalo.</source>
            <translation>ارسم مرحلة في المحرر واحفظها.</translation>
        </message>
        <message>
            <source>Abrir el editor</source>
            <translation>فتح المحرر</translation>
        </message>
        <message>
            <source>¿Te mandaron un código? Copialo y pegalo acá.</source>
            <translation>وصلك رمز؟ انسخه والصقه هنا.</translation>
        </message>
        <message>
            <source>¿Te mandaron un archivo? Soltalo en esta ventana, o ponelo en la carpeta.</source>
            <translation>وصلك ملف؟ أفلته في هذه النافذة أو ضعه في المجلد.</translation>
        </message>
        <message>
            <source>Abrir la carpeta</source>
            <translation>فتح المجلد</translation>
        </message>
        <message>
            <source>Buscando tus niveles…</source>
            <translation>جارٍ البحث عن مراحلك…</translation>
        </message>
        <message>
            <source>Nada coincide con la búsqueda.</source>
            <translation>لا شيء يطابق البحث.</translation>
        </message>
        <message>
            <source>Todavía no hay niveles acá.</source>
            <translation>لا مراحل هنا بعد.</translation>
        </message>
        <message>
            <source>Su autor juntó %1.</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>غنيمة المؤلف: %1.</translation>
        </message>
        <message>
            <source>Te desafían: juntaron %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the candy that one person collected.</extracomment>
            <translation>تحدٍّ لك! غنيمتهم: %1. هل تجمع أكثر؟</translation>
        </message>
        <message>
            <source>Su autor lo ganó en %1.</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>فاز المؤلف، ونتيجته: %1.</translation>
        </message>
        <message>
            <source>Te desafían: lo ganaron en %1. ¿Lo mejorás?</source>
            <extracomment>%1 is the turns or the time in which one person won.</extracomment>
            <translation>تحدٍّ لك! نتيجتهم: %1. هل تتفوق عليهم؟</translation>
        </message>
        <message>
            <source>A quien te lo mandó lo atraparon después de %1.</source>
            <extracomment>%1 is how long the sender lasted, with its unit, such as &quot;12 turns&quot;.</extracomment>
            <translation>قُبض على المرسِل. مدة صموده: %1.</translation>
        </message>
        <message>
            <source>Trae una partida sin terminar.</source>
            <translation>معها جولة لم تكتمل.</translation>
        </message>
        <message>
            <source>Comprobado: la partida se volvió a jugar acá.</source>
            <translation>تم التحقق: أُعيد لعب الجولة هنا.</translation>
        </message>
        <message>
            <source>Correr contra su fantasma</source>
            <translation>سابِق شبحه</translation>
        </message>
        <message>
            <source>Ver su partida</source>
            <extracomment>A button that plays the replay of one other person's run.</extracomment>
            <translation>مشاهدة جولته</translation>
        </message>
        <message>
            <source>Editar</source>
            <extracomment>A button that opens the chosen level in the editor.</extracomment>
            <translation>تعديل</translation>
        </message>
        <message>
            <source>Código</source>
            <extracomment>A button that copies the share code of the chosen level or pack.</extracomment>
            <translation>الرمز</translation>
        </message>
        <message>
            <source>Niveles</source>
            <extracomment>The name of a list or map of levels, and a tab of the pack editor.</extracomment>
            <translation>المراحل</translation>
        </message>
        <message>
            <source>Borrador</source>
            <extracomment>Marks a level in the library that is unfinished and cannot be played yet.</extracomment>
            <translation>مسودة</translation>
        </message>
        <message numerus="yes">
            <source>Falta(n) %n estrella(s)</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>
                <numerusform>تنقصك %n نجمة</numerusform>
                <numerusform>تنقصك نجمة واحدة</numerusform>
                <numerusform>تنقصك نجمتان</numerusform>
                <numerusform>تنقصك %n نجوم</numerusform>
                <numerusform>تنقصك %n نجمة</numerusform>
                <numerusform>تنقصك %n نجمة</numerusform>
            </translation>
        </message>
        <message>
            <source>Cerrado</source>
            <extracomment>On a level that cannot be played yet. %n is the stars that would open it.</extracomment>
            <translation>مقفلة</translation>
        </message>
        <message>
            <source>Agregado</source>
            <extracomment>A pack that the player has added to the library.</extracomment>
            <translation>مضافة</translation>
        </message>
        <message>
            <source>Nuevo</source>
            <extracomment>Marks a level that was added in a pack's new edition.</extracomment>
            <translation>جديدة</translation>
        </message>
        <message>
            <source>Cambió</source>
            <extracomment>Marks a level that is different in a pack's new edition.</extracomment>
            <translation>تغيّرت</translation>
        </message>
        <message>
            <source>Opcional</source>
            <extracomment>Marks a level that need not be won to finish its campaign.</extracomment>
            <translation>اختيارية</translation>
        </message>
        <message>
            <source>Siguiente</source>
            <extracomment>A button that shows the next line of a story dialogue.</extracomment>
            <translation>التالي</translation>
        </message>
        <message>
            <source>Saltear</source>
            <extracomment>A button that skips the rest of a story dialogue.</extracomment>
            <translation>تخطٍّ</translation>
        </message>
        <message>
            <source>Nivel %1</source>
            <extracomment>%1 is a level's number in its pack. It is a heading, or stands in for a missing name.</extracomment>
            <translation>المرحلة %1</translation>
        </message>
        <message>
            <source>Paquete sin nombre</source>
            <translation>حزمة بلا اسم</translation>
        </message>
    </context>
    <context>
        <name>04 Any game, its pause and its ending</name>
        <message>
            <source>Se está jugando con un joystick.</source>
            <translation>يجري اللعب بيد تحكم.</translation>
        </message>
        <message>
            <source>Pausa</source>
            <extracomment>The title of the pause menu, and the name of the button or key that opens it.</extracomment>
            <translation>إيقاف</translation>
        </message>
        <message>
            <source>Intentar de nuevo</source>
            <translation>حاول مجددًا</translation>
        </message>
        <message>
            <source>Consejo (%1)</source>
            <extracomment>A button that shows the advice written for a level. %1 is its keyboard key.</extracomment>
            <translation>نصيحة (%1)</translation>
        </message>
        <message>
            <source>Semilla %1</source>
            <extracomment>%1 is the number from which this random game was made.</extracomment>
            <translation>البذرة %1</translation>
        </message>
        <message>
            <source>Volver al editor</source>
            <translation>العودة إلى المحرر</translation>
        </message>
        <message>
            <source>Seguir</source>
            <extracomment>A button that resumes a paused game, or a stopped search in the editor.</extracomment>
            <translation>استئناف</translation>
        </message>
        <message>
            <source>Reiniciar</source>
            <extracomment>A button that starts the same level again from the beginning.</extracomment>
            <translation>إعادة البدء</translation>
        </message>
        <message>
            <source>Abrir en el editor</source>
            <translation>فتح في المحرر</translation>
        </message>
        <message>
            <source>El nivel cambió</source>
            <translation>تغيّرت المرحلة</translation>
        </message>
        <message>
            <source>Esta partida es de otra edición de «%1», y no cuenta para la que tenés ahora.</source>
            <extracomment>%1 is the name of a level pack. &quot;Game&quot; is a saved play of one of its levels.</extracomment>
            <translation>هذه الجولة من إصدار آخر من «%1»، ولا تُحتسب للإصدار الذي لديك الآن.</translation>
        </message>
        <message>
            <source>Jugar el nivel de ahora</source>
            <translation>لعب المرحلة الحالية</translation>
        </message>
        <message>
            <source>Seguir con el de antes</source>
            <translation>متابعة القديمة</translation>
        </message>
        <message>
            <source>Compartir</source>
            <extracomment>A button that offers a daily challenge's result as a line of text and a picture.</extracomment>
            <translation>مشاركة</translation>
        </message>
        <message>
            <source>%1 (%2)</source>
            <extracomment>%1 is a command's name, and %2 its keyboard shortcut; on a button or in a tooltip.</extracomment>
            <translation>‏%1 (%2)</translation>
        </message>
        <message>
            <source>Ver la repetición</source>
            <translation>مشاهدة التسجيل</translation>
        </message>
        <message>
            <source>Copiar el código</source>
            <translation>نسخ الرمز</translation>
        </message>
        <message>
            <source>GIF</source>
            <extracomment>A button that saves the replay as an animated GIF picture.</extracomment>
            <translation>GIF</translation>
        </message>
        <message>
            <source>Con ayuda: seguiste otra partida, así que no hay récord ni medalla.</source>
            <translation>بمساعدة: أكملت جولة أخرى، فلا رقم قياسي ولا ميدالية.</translation>
        </message>
        <message>
            <source>¡Nuevo récord!</source>
            <translation>رقم قياسي جديد!</translation>
        </message>
        <message>
            <source>Sombrero nuevo: %1</source>
            <extracomment>%1 is the name of the hat just unlocked, such as Beret.</extracomment>
            <translation>قبعة جديدة: %1</translation>
        </message>
        <message>
            <source>Salir al mapa</source>
            <translation>خروج إلى الخريطة</translation>
        </message>
        <message>
            <source>Salir al menú</source>
            <translation>خروج إلى القائمة</translation>
        </message>
        <message>
            <source>Es el borde.</source>
            <extracomment>Said when the cursor for looking around reaches the edge of the board.</extracomment>
            <translation>هذه هي الحافة.</translation>
        </message>
        <message>
            <source>%1 mira celda por celda, %2 dice qué hay cerca y %3, qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>اضغط %1 للاستطلاع مربعًا مربعًا، و%2 لمعرفة ما حولك، و%3 لمعرفة نتيجة كل خطوة.</translation>
        </message>
        <message>
            <source>Dejaste de mirar: las flechas vuelven a jugar.</source>
            <translation>انتهى الاستطلاع: عادت الأسهم تحرّكك.</translation>
        </message>
        <message>
            <source>Mirá con las flechas y volvé con %1. %2: qué hay cerca. %3: qué pasa con cada paso.</source>
            <extracomment>%1, %2 and %3 are keyboard keys, such as L, N and M.</extracomment>
            <translation>استطلع بالأسهم، واضغط %1 للعودة، و%2 لمعرفة ما حولك، و%3 لمعرفة نتيجة كل خطوة.</translation>
        </message>
        <message>
            <source>(%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 says what is on it.</extracomment>
            <translation>‏(%1,%2): %3</translation>
        </message>
        <message>
            <source>%1 a la derecha</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 إلى اليمين</translation>
        </message>
        <message>
            <source>%1 a la izquierda</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 إلى اليسار</translation>
        </message>
        <message>
            <source>%1 hacia arriba</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 إلى الأعلى</translation>
        </message>
        <message>
            <source>%1 hacia abajo</source>
            <extracomment>%1 is how many cells away something is, as in &quot;Door: 3 to the right and 2 up&quot;.</extracomment>
            <translation>%1 إلى الأسفل</translation>
        </message>
        <message>
            <source>acá mismo</source>
            <extracomment>Takes the place of a distance, for a thing on the player's cell: &quot;Door: right here&quot;.</extracomment>
            <translation>هنا تمامًا</translation>
        </message>
        <message>
            <source>arriba</source>
            <extracomment>A direction in a list, as in &quot;Danger: up and left.&quot;</extracomment>
            <translation>أعلى</translation>
        </message>
        <message>
            <source>derecha</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and right&quot; or &quot;Hint: right&quot;.</extracomment>
            <translation>يمين</translation>
        </message>
        <message>
            <source>abajo</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: down and left&quot; or &quot;Hint: down&quot;.</extracomment>
            <translation>أسفل</translation>
        </message>
        <message>
            <source>izquierda</source>
            <extracomment>A direction put into other texts, as in &quot;Danger: up and left&quot; or &quot;Hint: left&quot;.</extracomment>
            <translation>يسار</translation>
        </message>
        <message numerus="yes">
            <source>%n estrella(s)</source>
            <extracomment>%n is the stars earned on a level, often for screen readers, or those a hat takes.</extracomment>
            <translation>
                <numerusform>%n نجمة</numerusform>
                <numerusform>نجمة واحدة</numerusform>
                <numerusform>نجمتان</numerusform>
                <numerusform>%n نجوم</numerusform>
                <numerusform>%n نجمة</numerusform>
                <numerusform>%n نجمة</numerusform>
            </translation>
        </message>
        <message>
            <source>No hay nada para rehacer.</source>
            <translation>لا شيء لإعادته.</translation>
        </message>
        <message>
            <source>No hay nada para deshacer.</source>
            <translation>لا شيء للتراجع عنه.</translation>
        </message>
        <message>
            <source>Con %1 otra vez, te digo el próximo paso.</source>
            <extracomment>%1 is the key for a hint.</extracomment>
            <translation>اضغط %1 مرة أخرى لأخبرك بالخطوة التالية.</translation>
        </message>
        <message>
            <source>Buscando una pista…</source>
            <translation>جارٍ البحث عن تلميح…</translation>
        </message>
        <message>
            <source>Con %1 deshacés el último paso.</source>
            <extracomment>%1 is the keyboard key for Undo, such as Z.</extracomment>
            <translation>اضغط %1 للتراجع عن آخر خطوة.</translation>
        </message>
        <message>
            <source>pistas: %1</source>
            <extracomment>Part of a line to paste to a friend. %1 is how many hints were used.</extracomment>
            <translation>التلميحات: %1</translation>
        </message>
        <message>
            <source>Repartir de nuevo</source>
            <extracomment>A command that places a map's random pieces anew, like dealing cards.</extracomment>
            <translation>توزيع جديد</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar todavía. Podés arreglarlo en el editor.</source>
            <translation>هذه المرحلة غير صالحة للعب بعد. يمكنك إصلاحها في المحرر.</translation>
        </message>
        <message>
            <source>No se pudo armar la partida.</source>
            <translation>تعذر تجهيز الجولة.</translation>
        </message>
        <message>
            <source>Quedó en tus niveles.</source>
            <translation>صارت ضمن مراحلك.</translation>
        </message>
        <message>
            <source>No se pudo guardar.</source>
            <translation>تعذر الحفظ.</translation>
        </message>
        <message>
            <source>No se pudo quitar el paquete.</source>
            <translation>تعذرت إزالة الحزمة.</translation>
        </message>
        <message>
            <source>No se puede abrir el archivo.</source>
            <translation>تعذر فتح الملف.</translation>
        </message>
        <message>
            <source>Este juego no tiene un nivel para editar.</source>
            <translation>ليس في هذه اللعبة مرحلة لتعديلها.</translation>
        </message>
        <message>
            <source>Preparando la partida…</source>
            <translation>جارٍ تجهيز الجولة…</translation>
        </message>
    </context>
    <context>
        <name>05 How to play</name>
        <message>
            <source>Caramelos: %1</source>
            <extracomment>%1 is a number of candies: those collected so far, or those left in the house.</extracomment>
            <translation>الحلوى: %1</translation>
        </message>
        <message>
            <source>Tres chicos, un barrio y un reloj.</source>
            <translation>ثلاثة أطفال وحيّ وساعة تدق.</translation>
        </message>
        <message>
            <source>Calle sin nombre</source>
            <translation>شارع بلا اسم</translation>
        </message>
        <message>
            <source>Próxima calle</source>
            <translation>الشارع التالي</translation>
        </message>
        <message>
            <source>Pisá la puerta para visitar la casa. La noche termina sin caramelos o con más de 20 de caos.</source>
            <translation>قف عند الباب لتزور البيت. تنتهي الليلة إذا نفدت الحلوى أو تجاوزت الفوضى 20.</translation>
        </message>
        <message>
            <source>Rolo no pide nada y suma 5 de caos. Tito suma 1.</source>
            <translation>رولو لا يطلب شيئًا ويزيد الفوضى 5. وتيتو يزيدها 1.</translation>
        </message>
        <message>
            <source>En una calle, cada paso acerca la medianoche. Cambiar de chico es gratis.</source>
            <translation>في الشارع، كل خطوة تقرّب منتصف الليل. التبديل بين الأطفال مجاني.</translation>
        </message>
        <message>
            <source>El cartel de una casa muestra sus caramelos, su caos, quién abre y cuánto daría.</source>
            <translation>تبيّن لافتة البيت ما فيه من حلوى وفوضى، ومن سيفتح وكم سيعطي.</translation>
        </message>
        <message>
            <source>Una estrella es el 70% del mejor botín, dos son el 90%, y tres, todo.</source>
            <translation>نجمة لجمع 70% من أفضل غنيمة، ونجمتان لجمع 90%، وثلاث لجمعها كلها.</translation>
        </message>
        <message>
            <source>Pisá el felpudo para tocar el timbre. El cartel dice cuánto le darían a cada uno.</source>
            <translation>قف على العتبة لتدق الجرس. اللافتة تبيّن كم سينال كل طفل.</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito y consigue 2 de más. Tito también, si se disfrazan igual.</source>
            <translation>تمشي خوانيتا على يسار تيتو وتنال قطعتين زيادة. وتيتو كذلك إن لبسا الزي نفسه.</translation>
        </message>
        <message>
            <source>La visita de Rolo hace pasar el turno de un habitante amarrete.</source>
            <translation>زيارة رولو تضيّع دور الساكن البخيل.</translation>
        </message>
        <message>
            <source>Azucena da 5, o 9 si el disfraz es adorable. Después se come uno.</source>
            <translation>تعطي أسوسينا 5، أو 9 إن كان الزي ظريفًا جدًا. ثم تأكل واحدة.</translation>
        </message>
        <message>
            <source>Jorge da 10 mientras queden 50, y si no, 4. Después ordena 2 de caos.</source>
            <translation>يعطي خورخي 10 ما دام لديه 50، وإلا أعطى 4. ثم يرتّب فتنقص الفوضى 2.</translation>
        </message>
        <message>
            <source>Sandra da 8 si el caos es menor que 3, y si no, 2.</source>
            <translation>تعطي ساندرا 8 إن كانت الفوضى أقل من 3، وإلا أعطت 2.</translation>
        </message>
        <message>
            <source>Cada casa de la calle abre una vez por chico y disfraz, y una vez para Rolo.</source>
            <translation>يفتح كل بيت في الشارع مرة لكل طفل في كل زي، ومرة لرولو.</translation>
        </message>
        <message>
            <source>Acá se turnan para abrir, en el orden de las caras del cartel.</source>
            <translation>هنا يتناوبون على فتح الباب، بترتيب الوجوه على اللافتة.</translation>
        </message>
        <message>
            <source>Tito suma 1 de caos y Rolo, 5. Con más de 20, la casa se va a dormir.</source>
            <translation>تيتو يزيد الفوضى 1 ورولو 5. فإن تجاوزت 20 نام البيت.</translation>
        </message>
        <message>
            <source>Quien pisa un probador se pone el disfraz que hay para él o para ella.</source>
            <translation>من يدخل غرفة تبديل يلبس الزي المخصص له فيها.</translation>
        </message>
        <message>
            <source>Salís por una punta de la calle y entrás por la otra.</source>
            <translation>تخرج من أحد طرفي الشارع فتدخل من الآخر.</translation>
        </message>
        <message>
            <source>Un obstáculo frena a Tito también si le toca a Juanita.</source>
            <translation>العائق في طريق خوانيتا يوقف تيتو أيضًا.</translation>
        </message>
        <message>
            <source>Juanita, y Tito si van iguales, sacan 2 más.</source>
            <translation>لخوانيتا قطعتان زيادة، ولتيتو إن لبس مثلها.</translation>
        </message>
        <message>
            <source>En cada turno das un paso, y después lo dan los enemigos. No podés quedarte quieto.</source>
            <translation>في كل دور تخطو خطوة، ثم يخطو الأعداء. لا يمكنك البقاء في مكانك.</translation>
        </message>
        <message>
            <source>En las celdas rayadas te verían. Si te atrapan, podés deshacer.</source>
            <translation>في المربعات المخططة سيرونك. وإن قبضوا عليك فيمكنك التراجع.</translation>
        </message>
        <message>
            <source>Un centinela no se mueve. Te atrapa si pisás una celda rayada.</source>
            <translation>الخفير لا يتحرك. يقبض عليك إن دست مربعًا مخططًا.</translation>
        </message>
        <message>
            <source>Repite su ronda, y su flecha muestra el próximo paso. Si algo se lo corta, espera.</source>
            <translation>يكرر دوريته، وسهمه يبيّن خطوته التالية. وإن اعترضه شيء انتظر.</translation>
        </message>
        <message>
            <source>Este guardia anda al azar, pero su flecha muestra el próximo paso.</source>
            <translation>هذا الحارس يتجول عشوائيًا، لكن سهمه يبيّن خطوته التالية.</translation>
        </message>
        <message>
            <source>La salida se abre cuando juntás todas las llaves.</source>
            <translation>يُفتح المخرج حين تجمع كل المفاتيح.</translation>
        </message>
        <message>
            <source>Al pisar la salida ganás, aunque te estén mirando. Ningún enemigo entra.</source>
            <translation>تفوز ببلوغ المخرج ولو كانوا يرونك. لا يدخله أي عدو.</translation>
        </message>
        <message>
            <source>El C4 vuela paredes rajadas y salidas blindadas, si no hay guardias a 3 pasos o menos.</source>
            <translation>تفجّر عبوة C4 الجدران المتصدعة والمخارج المصفحة، إن لم يكن حارس على بعد 3 خطوات أو أقل.</translation>
        </message>
        <message>
            <source>Los enemigos no pasan por un boquete.</source>
            <translation>الأعداء لا يعبرون الثغرات.</translation>
        </message>
        <message>
            <source>Metal Gear va derecho hacia vos, sin pensar en las paredes. Plantá C4 al moverte y hacé que lo pise.</source>
            <translation>يتجه ميتال جير نحوك مباشرة دون أن يحسب حساب الجدران. ازرع C4 وأنت تتحرك واجعله يدوسه.</translation>
        </message>
        <message>
            <source>Metal Gear nunca se queda quieto: si no puede acercarse, se aleja.</source>
            <translation>ميتال جير لا يقف أبدًا: إن لم يستطع الاقتراب ابتعد.</translation>
        </message>
        <message>
            <source>Entre pasos igual de buenos, quien te persigue elige en este orden: arriba, derecha, abajo, izquierda.</source>
            <translation>إذا تساوت الخطوات اختار مطاردك بهذا الترتيب: أعلى، يمين، أسفل، يسار.</translation>
        </message>
        <message>
            <source>Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.</source>
            <translation>يُدفع الصندوق إن كان خلفه متسع. وهو يحجب الكاميرات ويوقف الحراس.</translation>
        </message>
        <message>
            <source>Una placa abre su compuerta mientras la pise algo: vos, un cajón o un enemigo.</source>
            <translation>يفتح لوح الضغط بوابته ما دام عليه شيء: أنت أو صندوق أو عدو.</translation>
        </message>
        <message>
            <source>Una compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>تُفتح البوابة ما دام هناك شيء على كل لوح يحمل علامتها.</translation>
        </message>
        <message>
            <source>Una compuerta no se cierra mientras haya algo en ella.</source>
            <translation>لا تنغلق البوابة ما دام فيها شيء.</translation>
        </message>
        <message>
            <source>Una cámara ve en línea recta, hasta que algo o alguien la tape. La línea de trazos es su próxima mirada.</source>
            <translation>ترى الكاميرا في خط مستقيم حتى يحجبها شيء أو أحد. الخط المتقطع هو نظرتها التالية.</translation>
        </message>
        <message>
            <source>En un casillero nadie te ve, y solo ahí podés esperar un turno.</source>
            <translation>في الخزانة لا يراك أحد، وفيها وحدها يمكنك الانتظار دورًا.</translation>
        </message>
        <message>
            <source>Pisás una punta de un conducto y salís por la otra. Los enemigos no entran.</source>
            <translation>تدخل الأنبوب من طرف فتخرج من الآخر. الأعداء لا يدخلونه.</translation>
        </message>
        <message>
            <source>Un perro te huele donde hay huellas, y se te acerca. Si no puede acercarse, se queda.</source>
            <translation>يشمّك الكلب حيث ترى آثار أقدامه، فيقترب منك. وإن لم يستطع بقي مكانه.</translation>
        </message>
        <message>
            <source>Hacé clic en una celda para ir, o arrastrá desde Snake para ver antes qué haría cada enemigo.</source>
            <translation>انقر مربعًا لتذهب إليه، أو اسحب من سنيك لترى أولًا ما سيفعله كل عدو.</translation>
        </message>
        <message>
            <source>Turno %1</source>
            <extracomment>%1 is the number of the current turn of a Snake mission.</extracomment>
            <translation>الدور %1</translation>
        </message>
        <message>
            <source>Sigilo por turnos: pensá cada paso.</source>
            <translation>تسلل بالأدوار: فكّر قبل كل خطوة.</translation>
        </message>
        <message>
            <source>Misión sin nombre</source>
            <translation>مهمة بلا اسم</translation>
        </message>
        <message>
            <source>Próxima misión</source>
            <translation>المهمة التالية</translation>
        </message>
        <message>
            <source>Un enemigo te atrapa si queda a tu lado. La flecha muestra su próximo paso.</source>
            <translation>يقبض عليك العدو إن صار بجانبك. السهم يبيّن خطوته التالية.</translation>
        </message>
        <message>
            <source>Una carrera de a dos hasta la puerta dorada.</source>
            <translation>سباق بين اثنين إلى الباب الذهبي.</translation>
        </message>
        <message>
            <source>Próxima torre</source>
            <translation>البرج التالي</translation>
        </message>
        <message>
            <source>Cada puerta te lleva a otra, y pocas bajan. Acordate de cuáles probaste, y espiá a tu rival.</source>
            <translation>كل باب ينقلك إلى آخر، وقليل منها ينزل. تذكّر ما جرّبته، وتجسس على منافسك.</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada del último piso.</source>
            <translation>يفوز أول من يدخل الباب الذهبي في الطابق الأخير.</translation>
        </message>
        <message>
            <source>La antorcha de una puerta falsa apunta a la bajada. Tres llamas: es la de al lado.</source>
            <translation>مشعل الباب الزائف يشير إلى باب النزول. ثلاث شعلات: إنه الباب المجاور.</translation>
        </message>
        <message>
            <source>Dos llamas: está a 2, 3 o 4 puertas.</source>
            <translation>شعلتان: على بعد 2 أو 3 أو 4 أبواب.</translation>
        </message>
        <message>
            <source>Una llama: está a 5 o más. Tu rival también las ve.</source>
            <translation>شعلة: على بعد 5 أو أكثر. ومنافسك يراها أيضًا.</translation>
        </message>
        <message>
            <source>La tiza marca quién probó cada puerta: con una flecha si baja, y con una cruz si no.</source>
            <translation>تبيّن الطباشير من جرّب كل باب: بسهم إن كان ينزل، وإلا فبعلامة ×.</translation>
        </message>
        <message>
            <source>Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez.</source>
            <translation>بعض الأبواب تخبئ أدوات. تُستخدم بالترتيب، واحدة في كل مرة.</translation>
        </message>
        <message>
            <source>En algunas torres hay trampas. Cuando ves esta señal, usá tu tecla de trampa.</source>
            <translation>في بعض الأبراج مقالب. حين ترى هذه الإشارة اضغط زر المقلب.</translation>
        </message>
        <message>
            <source>Sin récord</source>
            <translation>لا رقم قياسي</translation>
        </message>
        <message>
            <source>Más reglas</source>
            <translation>قواعد أخرى</translation>
        </message>
    </context>
    <context>
        <name>06 Playing Halloween</name>
        <message>
            <source>La próxima vez abre %1</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>الدور التالي: %1</translation>
        </message>
        <message>
            <source>%1: ternura %2, terror %3</source>
            <extracomment>%1 is a kid in a costume, as &quot;Tito as Venom&quot;; %2 and %3 are that costume's scores.</extracomment>
            <translation>%1: الظرافة %2، الرعب %3</translation>
        </message>
        <message>
            <source>Caminar</source>
            <extracomment>Says what the movement keys shown beside it do. A verb.</extracomment>
            <translation>المشي</translation>
        </message>
        <message numerus="yes">
            <source>Tito conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Tito, a boy, would get by visiting now.</extracomment>
            <translation>
                <numerusform>سيحصل تيتو على %n من قطع الحلوى.</numerusform>
                <numerusform>سيحصل تيتو على قطعة حلوى واحدة.</numerusform>
                <numerusform>سيحصل تيتو على قطعتي حلوى.</numerusform>
                <numerusform>سيحصل تيتو على %n قطع حلوى.</numerusform>
                <numerusform>سيحصل تيتو على %n قطعة حلوى.</numerusform>
                <numerusform>سيحصل تيتو على %n قطعة حلوى.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Juanita conseguiría %n caramelo(s).</source>
            <extracomment>In the house's details. %n is what Juanita, a girl, would get by visiting now.</extracomment>
            <translation>
                <numerusform>ستحصل خوانيتا على %n من قطع الحلوى.</numerusform>
                <numerusform>ستحصل خوانيتا على قطعة حلوى واحدة.</numerusform>
                <numerusform>ستحصل خوانيتا على قطعتي حلوى.</numerusform>
                <numerusform>ستحصل خوانيتا على %n قطع حلوى.</numerusform>
                <numerusform>ستحصل خوانيتا على %n قطعة حلوى.</numerusform>
                <numerusform>ستحصل خوانيتا على %n قطعة حلوى.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Rolo conseguiría %n, si pidiera.</source>
            <extracomment>%n is a number of candies. Rolo is a boy who never asks for any.</extracomment>
            <translation>
                <numerusform>لو طلب رولو لما نال شيئًا.</numerusform>
                <numerusform>لو طلب رولو لنال واحدة.</numerusform>
                <numerusform>لو طلب رولو لنال اثنتين.</numerusform>
                <numerusform>لو طلب رولو لنال %n.</numerusform>
                <numerusform>لو طلب رولو لنال %n.</numerusform>
                <numerusform>لو طلب رولو لنال %n.</numerusform>
            </translation>
        </message>
        <message>
            <source>Caos: %1. La casa está reluciente.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>الفوضى: %1. البيت يلمع.</translation>
        </message>
        <message>
            <source>Caos: %1. La casa está en orden.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>الفوضى: %1. البيت مرتّب.</translation>
        </message>
        <message>
            <source>Caos: %1. La casa es un lío.</source>
            <extracomment>%1 is the house's chaos score, which the kids' visits raise.</extracomment>
            <translation>الفوضى: %1. البيت مقلوب.</translation>
        </message>
        <message numerus="yes">
            <source>Queda(n) %n caramelo(s).</source>
            <extracomment>%n is the candy that the house still has to give out.</extracomment>
            <translation>
                <numerusform>لم تبقَ حلوى.</numerusform>
                <numerusform>بقيت قطعة حلوى واحدة.</numerusform>
                <numerusform>بقيت قطعتا حلوى.</numerusform>
                <numerusform>بقيت %n قطع حلوى.</numerusform>
                <numerusform>بقيت %n قطعة حلوى.</numerusform>
                <numerusform>بقيت %n قطعة حلوى.</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima vez abre %1.</source>
            <extracomment>%1 is the name of the resident who will open the door next, such as Azucena.</extracomment>
            <translation>الدور التالي في فتح الباب: %1.</translation>
        </message>
        <message>
            <source>Llevá a los chicos a la puerta y juntá todos los caramelos que puedas.</source>
            <translation>خذ الأطفال إلى الباب واجمع كل ما تستطيع من الحلوى.</translation>
        </message>
        <message numerus="yes">
            <source>¡%n caramelo(s)!</source>
            <extracomment>The title of a night's ending. %n is all the candy that the kids collected.</extracomment>
            <translation>
                <numerusform>لا حلوى!</numerusform>
                <numerusform>قطعة حلوى واحدة!</numerusform>
                <numerusform>قطعتا حلوى!</numerusform>
                <numerusform>%n قطع حلوى!</numerusform>
                <numerusform>%n قطعة حلوى!</numerusform>
                <numerusform>%n قطعة حلوى!</numerusform>
            </translation>
        </message>
        <message>
            <source>La casa se quedó sin caramelos.</source>
            <translation>نفدت الحلوى من البيت.</translation>
        </message>
        <message>
            <source>Tanto lío mandó a todos a dormir.</source>
            <translation>أتعبتهم الفوضى فناموا جميعًا.</translation>
        </message>
        <message>
            <source>Tito juntó %1 y Juanita, %2.</source>
            <extracomment>%1 and %2 are the numbers of candies collected by Tito, a boy, and Juanita, a girl.</extracomment>
            <translation>جمع تيتو %1 وجمعت خوانيتا %2.</translation>
        </message>
        <message numerus="yes">
            <source>Hubo %n visita(s).</source>
            <extracomment>At a night's ending. %n is how many times the kids called at the house.</extracomment>
            <translation>
                <numerusform>لم تحدث أي زيارة.</numerusform>
                <numerusform>كانت زيارة واحدة.</numerusform>
                <numerusform>كانت زيارتين.</numerusform>
                <numerusform>كانت %n زيارات.</numerusform>
                <numerusform>كانت %n زيارة.</numerusform>
                <numerusform>كانت %n زيارة.</numerusform>
            </translation>
        </message>
        <message>
            <source>Azucena se comió %1.</source>
            <extracomment>%1 is a number of candies. Azucena is a woman who lives in the house.</extracomment>
            <translation>أكلت أسوسينا %1.</translation>
        </message>
        <message>
            <source>Otra noche</source>
            <translation>ليلة أخرى</translation>
        </message>
        <message>
            <source>La calle</source>
            <translation>الشارع</translation>
        </message>
        <message>
            <source>%1 se cambió el disfraz.</source>
            <extracomment>%1 is a kid's name: Tito, a boy, or Juanita, a girl.</extracomment>
            <translation>تغيّر زي %1.</translation>
        </message>
        <message>
            <source>Más arriba no se puede: ahí termina el suelo.</source>
            <translation>لا يمكن الصعود أكثر: هنا تنتهي الأرض.</translation>
        </message>
        <message>
            <source>Más abajo no se puede: ahí termina la calle.</source>
            <translation>لا يمكن النزول أكثر: هنا ينتهي الشارع.</translation>
        </message>
        <message>
            <source>%1 está en (%2,%3). La puerta está en (%4,%5).</source>
            <extracomment>%1 is a kid's name; %2 and %3 are his column and row, and %4 and %5 the door's.</extracomment>
            <translation>%1 في (%2,%3). الباب في (%4,%5).</translation>
        </message>
        <message>
            <source>A %1 ya le abrió.</source>
            <extracomment>%1 is a kid's name, boy or girl. The house has already opened its door to that kid.</extracomment>
            <translation>سبق أن استقبلوا %1.</translation>
        </message>
        <message>
            <source>A %1 le daría %2.</source>
            <extracomment>%1 is a kid's name, and %2 how many candies this house would give that kid.</extracomment>
            <translation>سيكون نصيب %1: %2.</translation>
        </message>
        <message numerus="yes">
            <source>%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.</source>
            <extracomment>%1 is a kid, %2 and %3 his column and row, %n the steps left, and %4 the candy so far.</extracomment>
            <translation>
                <numerusform>%1 في (%2,%3). المتبقي: %n خطوة. الغنيمة: %4.</numerusform>
                <numerusform>%1 في (%2,%3). المتبقي: خطوة واحدة. الغنيمة: %4.</numerusform>
                <numerusform>%1 في (%2,%3). المتبقي: خطوتان. الغنيمة: %4.</numerusform>
                <numerusform>%1 في (%2,%3). المتبقي: %n خطوات. الغنيمة: %4.</numerusform>
                <numerusform>%1 في (%2,%3). المتبقي: %n خطوة. الغنيمة: %4.</numerusform>
                <numerusform>%1 في (%2,%3). المتبقي: %n خطوة. الغنيمة: %4.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 llama, pero en esa casa ya duermen.</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>لا جواب لطرقات %1: أهل البيت نائمون.</translation>
        </message>
        <message>
            <source>A %1 no le abren: «¡A vos ya te vi!»</source>
            <extracomment>Why a visit came to nothing. %1 is a kid's name, boy or girl.</extracomment>
            <translation>لا أحد يستقبل %1: «رأيتك من قبل!»</translation>
        </message>
        <message>
            <source>%1 se disfraza de %2.</source>
            <extracomment>%1 is a kid's name, boy or girl, and %2 a costume, such as Venom.</extracomment>
            <translation>%1 الآن بزي %2.</translation>
        </message>
        <message>
            <source>Por ahí se termina la calle.</source>
            <translation>هناك ينتهي الشارع.</translation>
        </message>
        <message>
            <source>Hay algo en el camino.</source>
            <translation>شيء ما يسد الطريق.</translation>
        </message>
        <message>
            <source>Juanita va a la izquierda de Tito, y ahí no tiene lugar.</source>
            <translation>تمشي خوانيتا على يسار تيتو، ولا مكان لها هناك.</translation>
        </message>
        <message>
            <source>La casa de (%1,%2) duerme.</source>
            <extracomment>%1 and %2 are the column and row of the house's doorstep.</extracomment>
            <translation>البيت في (%1,%2) نائم.</translation>
        </message>
        <message numerus="yes">
            <source>Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.</source>
            <extracomment>%1 and %2 are column and row, %n the candy left, %3 the chaos score, and %4 the residents in the order in which they open the door.</extracomment>
            <translation>
                <numerusform>البيت في (%1,%2): %n من قطع الحلوى، والفوضى %3. الأدوار: %4.</numerusform>
                <numerusform>البيت في (%1,%2): قطعة حلوى واحدة، والفوضى %3. الأدوار: %4.</numerusform>
                <numerusform>البيت في (%1,%2): قطعتا حلوى، والفوضى %3. الأدوار: %4.</numerusform>
                <numerusform>البيت في (%1,%2): %n قطع حلوى، والفوضى %3. الأدوار: %4.</numerusform>
                <numerusform>البيت في (%1,%2): %n قطعة حلوى، والفوضى %3. الأدوار: %4.</numerusform>
                <numerusform>البيت في (%1,%2): %n قطعة حلوى، والفوضى %3. الأدوار: %4.</numerusform>
            </translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia arriba.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>تلميح: حرّك %1 إلى الأعلى.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la derecha.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>تلميح: حرّك %1 إلى اليمين.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia abajo.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>تلميح: حرّك %1 إلى الأسفل.</translation>
        </message>
        <message>
            <source>Pista: llevá a %1 hacia la izquierda.</source>
            <extracomment>%1 is the name of the boy to move, Tito or Rolo.</extracomment>
            <translation>تلميح: حرّك %1 إلى اليسار.</translation>
        </message>
        <message>
            <source>¡A vos ya te vi!</source>
            <translation>رأيتك من قبل!</translation>
        </message>
        <message>
            <source>Juanita va siempre a la izquierda de Tito, y la calle da la vuelta a la manzana.</source>
            <translation>تمشي خوانيتا دائمًا على يسار تيتو، والشارع يدور حول الحارة.</translation>
        </message>
        <message>
            <source>Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.</source>
            <translation>اجمع ما تستطيع قبل منتصف الليل. يفتح كل بيت مرة لكل طفل في كل زي.</translation>
        </message>
        <message>
            <source>No hay camino hasta ahí.</source>
            <translation>لا طريق إلى هناك.</translation>
        </message>
        <message>
            <source>%1. Hacé clic otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the clicked cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1. انقر مرة أخرى للذهاب.</translation>
        </message>
        <message>
            <source>No se conoce un botín mejor.</source>
            <translation>لا تُعرف غنيمة أفضل.</translation>
        </message>
        <message numerus="yes">
            <source>Pista: para el mejor botín, deshacé %n paso(s).</source>
            <extracomment>%n is how many steps to take back so that the most candy can still be had.</extracomment>
            <translation>
                <numerusform>تلميح: لأفضل غنيمة، تراجع عن %n خطوة.</numerusform>
                <numerusform>تلميح: لأفضل غنيمة، تراجع عن خطوة واحدة.</numerusform>
                <numerusform>تلميح: لأفضل غنيمة، تراجع عن خطوتين.</numerusform>
                <numerusform>تلميح: لأفضل غنيمة، تراجع عن %n خطوات.</numerusform>
                <numerusform>تلميح: لأفضل غنيمة، تراجع عن %n خطوة.</numerusform>
                <numerusform>تلميح: لأفضل غنيمة، تراجع عن %n خطوة.</numerusform>
            </translation>
        </message>
        <message>
            <source>Buscando el mejor botín, para comparar…</source>
            <translation>جارٍ البحث عن أفضل غنيمة للمقارنة…</translation>
        </message>
        <message>
            <source>%1/%2 caramelos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the candy got, and %2 the most possible.</extracomment>
            <translation>الحلوى: %1 من %2</translation>
        </message>
        <message>
            <source>Ver el mejor botín</source>
            <translation>مشاهدة أفضل غنيمة</translation>
        </message>
        <message>
            <source>La meta es %1. Otra estrella: %2.</source>
            <extracomment>%1 is the most candy to be had, and %2 the total that earns the next star.</extracomment>
            <translation>الهدف: %1. النجمة التالية عند %2.</translation>
        </message>
        <message>
            <source>No hay botín mejor.</source>
            <translation>لا غنيمة أفضل من هذه.</translation>
        </message>
        <message>
            <source>¡Medalla por lograrlo sin pistas!</source>
            <translation>ميدالية لنجاحك بلا تلميحات!</translation>
        </message>
        <message>
            <source>Sin pistas te llevás una medalla.</source>
            <translation>انجح بلا تلميحات لتنال ميدالية.</translation>
        </message>
        <message>
            <source>El fantasma juntó %1.</source>
            <extracomment>%1 is a number of candies. The ghost is a recorded run that the player competes with.</extracomment>
            <translation>جمع الشبح %1.</translation>
        </message>
        <message>
            <source>Te cuesta la medalla.</source>
            <translation>سيكلفك ذلك الميدالية.</translation>
        </message>
        <message>
            <source>Meta: %1</source>
            <extracomment>%1 is the most candy that can be had on this street.</extracomment>
            <translation>الهدف: %1</translation>
        </message>
        <message>
            <source>La casa marcada daría:</source>
            <translation>البيت المحدد سيعطي:</translation>
        </message>
        <message>
            <source>Vestidos igual, Tito suma 2.</source>
            <translation>بالزي نفسه يزيد نصيب تيتو 2.</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s) para las doce</source>
            <extracomment>The street's clock. %n is the steps that the kids can still take before it ends.</extracomment>
            <translation>
                <numerusform>انتصف الليل</numerusform>
                <numerusform>خطوة حتى منتصف الليل</numerusform>
                <numerusform>خطوتان حتى منتصف الليل</numerusform>
                <numerusform>%n خطوات حتى منتصف الليل</numerusform>
                <numerusform>%n خطوة حتى منتصف الليل</numerusform>
                <numerusform>%n خطوة حتى منتصف الليل</numerusform>
            </translation>
        </message>
        <message>
            <source>Botín</source>
            <extracomment>The caption beside the number of candies collected so far.</extracomment>
            <translation>الغنيمة</translation>
        </message>
        <message>
            <source>o clic</source>
            <extracomment>Follows a picture of the movement keys: those keys, or a mouse click.</extracomment>
            <translation>أو انقر</translation>
        </message>
        <message>
            <source>Puerta</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>باب</translation>
        </message>
        <message>
            <source>%1: %2.</source>
            <extracomment>%1 is a thing, and %2 where it is; or a direction, and what that step does; or a language, and what its translation lacks.</extracomment>
            <translation>‏%1: %2.</translation>
        </message>
        <message>
            <source>no se puede</source>
            <extracomment>Says that a step cannot be taken, as in &quot;Up: blocked&quot;.</extracomment>
            <translation>غير ممكن</translation>
        </message>
        <message>
            <source>a %1 no le abren</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>لا أحد يستقبل %1</translation>
        </message>
        <message>
            <source>%1 hace bullicio</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>%1 يثير ضجة</translation>
        </message>
        <message>
            <source>%1 recibe %2</source>
            <extracomment>What a step would do, after &quot;Up:&quot; or the like. %1 is a kid, and %2 a number of candies.</extracomment>
            <translation>نصيب %1: %2</translation>
        </message>
        <message>
            <source>libre</source>
            <extracomment>Of a step that does nothing else.</extracomment>
            <translation>سالك</translation>
        </message>
        <message numerus="yes">
            <source>%n paso(s)</source>
            <extracomment>A tag on a planned walk along the street. %n is its length in steps.</extracomment>
            <translation>
                <numerusform>%n خطوة</numerusform>
                <numerusform>خطوة واحدة</numerusform>
                <numerusform>خطوتان</numerusform>
                <numerusform>%n خطوات</numerusform>
                <numerusform>%n خطوة</numerusform>
                <numerusform>%n خطوة</numerusform>
            </translation>
        </message>
        <message>
            <source>%1: no llegás</source>
            <extracomment>%1 is a walk's length, such as &quot;12 steps&quot;, which is more than the steps left.</extracomment>
            <translation>%1: لن تلحق</translation>
        </message>
        <message>
            <source>%1: +%2</source>
            <extracomment>%1 is a walk's length, such as &quot;5 steps&quot;, and %2 the number of candies it brings.</extracomment>
            <translation>%1: +%2</translation>
        </message>
        <message numerus="yes">
            <source>%1 le da %n caramelo(s) a %2 y dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>
                <numerusform>من %1 إلى %2: %n من قطع الحلوى، ومعها: «%3»</numerusform>
                <numerusform>من %1 إلى %2: قطعة حلوى واحدة، ومعها: «%3»</numerusform>
                <numerusform>من %1 إلى %2: قطعتا حلوى، ومعها: «%3»</numerusform>
                <numerusform>من %1 إلى %2: %n قطع حلوى، ومعها: «%3»</numerusform>
                <numerusform>من %1 إلى %2: %n قطعة حلوى، ومعها: «%3»</numerusform>
                <numerusform>من %1 إلى %2: %n قطعة حلوى، ومعها: «%3»</numerusform>
            </translation>
        </message>
        <message>
            <source>%2 hace bullicio, y %1 dice: «%3»</source>
            <extracomment>%1 opens the door, %2 is the visiting kid, and %3 is the greeting.</extracomment>
            <translation>%2 يثير ضجة، فيأتي رد %1: «%3»</translation>
        </message>
        <message>
            <source>Obstáculo</source>
            <extracomment>Something on a street's cell that the kids cannot walk through.</extracomment>
            <translation>عائق</translation>
        </message>
        <message>
            <source>Caos</source>
            <extracomment>On a house's sign, over its figure. About eight letters fit.</extracomment>
            <translation>الفوضى</translation>
        </message>
        <message>
            <source>Rolo</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>رولو</translation>
        </message>
        <message>
            <source>Tito</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>تيتو</translation>
        </message>
        <message>
            <source>Juanita</source>
            <extracomment>The name of a trick-or-treating kid.</extracomment>
            <translation>خوانيتا</translation>
        </message>
        <message>
            <source>Azucena</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>أسوسينا</translation>
        </message>
        <message>
            <source>Jorge</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>خورخي</translation>
        </message>
        <message>
            <source>Sandra</source>
            <extracomment>The name of someone who opens the door to the kids. Jorge is a man.</extracomment>
            <translation>ساندرا</translation>
        </message>
        <message>
            <source>Venom</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>فينوم</translation>
        </message>
        <message>
            <source>Superhéroe</source>
            <extracomment>A costume, worn by a boy or a girl. It also fills in &quot;Tito dresses up as …&quot;.</extracomment>
            <translation>بطل خارق</translation>
        </message>
        <message>
            <source>Ironman</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>آيرون مان</translation>
        </message>
        <message>
            <source>Harley Quinn</source>
            <extracomment>A costume: the comic-book character.</extracomment>
            <translation>هارلي كوين</translation>
        </message>
        <message>
            <source>%2 de %1</source>
            <extracomment>%2 is a kid, and %1 a costume, as in &quot;Tito as Venom&quot;.</extracomment>
            <translation>%2 بزي %1</translation>
        </message>
        <message>
            <source>Probador vacío</source>
            <extracomment>A booth on the street for changing costume, with no costumes in it.</extracomment>
            <translation>غرفة تبديل فارغة</translation>
        </message>
        <message>
            <source>Probador (%1)</source>
            <extracomment>A booth for changing costume. %1 lists what it offers, such as &quot;Tito as Venom&quot;.</extracomment>
            <translation>غرفة تبديل (%1)</translation>
        </message>
        <message>
            <source>¡Ay, qué miedo! Jaja</source>
            <translation>يا للرعب! هاها</translation>
        </message>
        <message>
            <source>¡Feliz Navidad!</source>
            <extracomment>Jorge has the wrong holiday, on purpose.</extracomment>
            <translation>ميلاد مجيد!</translation>
        </message>
        <message>
            <source>¡Pasalo lindo y no hagas lío!</source>
            <translation>وقتًا ممتعًا، وبلا فوضى!</translation>
        </message>
        <message>
            <source>¬¬</source>
            <extracomment>An emoticon: an annoyed sideways look.</extracomment>
            <translation>¬¬</translation>
        </message>
        <message>
            <source>¡Suficiente por hoy! Nos vamos a dormir.</source>
            <translation>يكفي لليوم! سنذهب إلى النوم.</translation>
        </message>
        <message>
            <source>Vereda</source>
            <extracomment>A house's or a tower's door, or an empty cell of a street.</extracomment>
            <translation>رصيف</translation>
        </message>
        <message>
            <source>¡Reluciente! Caos: %L1</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>يلمع! الفوضى: %L1</translation>
        </message>
        <message>
            <source>Caos: %1 de %2</source>
            <extracomment>%1 is a house's chaos score, and %2 the most that its residents will bear.</extracomment>
            <translation>الفوضى: %1 من %2</translation>
        </message>
        <message>
            <source>Quedan</source>
            <extracomment>On a house's sign, over how much candy it has left. About eight letters fit.</extracomment>
            <translation>الباقي</translation>
        </message>
        <message>
            <source>Turnos</source>
            <extracomment>On a house's sign, after the faces of those who open in turn. About eight letters fit.</extracomment>
            <translation>الأدوار</translation>
        </message>
    </context>
    <context>
        <name>07 Playing The Tower</name>
        <message>
            <source>Revancha</source>
            <extracomment>A button, and its key's action: race the same rival again. A noun.</extracomment>
            <translation>سباق الثأر</translation>
        </message>
        <message>
            <source>El fantasma tardó %1.</source>
            <extracomment>The ghost is a recorded run. %1 is its turns, or in a race its time.</extracomment>
            <translation>نتيجة الشبح: %1.</translation>
        </message>
        <message>
            <source>¡Empate!</source>
            <extracomment>The title of a race's ending when both racers finish at the same instant.</extracomment>
            <translation>تعادل!</translation>
        </message>
        <message>
            <source>Entraron juntos en la puerta dorada, en %1.</source>
            <extracomment>%1 is the race's time, such as 0:42.5.</extracomment>
            <translation>دخلا الباب الذهبي معًا بزمن %1.</translation>
        </message>
        <message>
            <source>¡%1 es campeón!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>البطولة من نصيب %1!</translation>
        </message>
        <message>
            <source>¡Ganó %1!</source>
            <extracomment>%1 is the racer who won a series, or one race. Some rivals are female.</extracomment>
            <translation>الفوز من نصيب %1!</translation>
        </message>
        <message>
            <source>Llegó a la puerta dorada en %1.</source>
            <extracomment>Said of the winner, who may be a female rival. %1 is the time, such as 0:42.5.</extracomment>
            <translation>زمن بلوغ الباب الذهبي: %1.</translation>
        </message>
        <message>
            <source>%1: «%2»</source>
            <extracomment>%1 is a rival's name, and %2 what that rival says.</extracomment>
            <translation>%1: «%2»</translation>
        </message>
        <message>
            <source>Puertas en vano: Mario %1, %2 %3.</source>
            <extracomment>%1 is how many doors Mario entered in vain; %2 is his rival's name, and %3 that rival's count.</extracomment>
            <translation>أبواب بلا فائدة: ماريو %1، %2 %3.</translation>
        </message>
        <message>
            <source>Mario %1, %2 %3, al mejor de %4.</source>
            <extracomment>%1 is Mario's wins, %2 his rival's name, %3 the rival's wins, and %4 is 3 or 5 races.</extracomment>
            <translation>ماريو %1، %2 %3، الأفضل من %4.</translation>
        </message>
        <message>
            <source>Próxima carrera</source>
            <translation>السباق التالي</translation>
        </message>
        <message>
            <source>Puertas en vano: %1.</source>
            <extracomment>%1 is how many doors the player entered in vain during a time trial.</extracomment>
            <translation>أبواب بلا فائدة: %1.</translation>
        </message>
        <message>
            <source>Próxima medalla: %1.</source>
            <extracomment>%1 is the time that earns the next better medal, such as 0:42.5.</extracomment>
            <translation>الميدالية التالية: %1.</translation>
        </message>
        <message>
            <source>Entrar</source>
            <extracomment>The caption of the key or button for going through a door. It is not the Enter key.</extracomment>
            <translation>دخول</translation>
        </message>
        <message>
            <source>Usar ítem</source>
            <translation>استخدام أداة</translation>
        </message>
        <message>
            <source>Ítem</source>
            <extracomment>A power-up: the caption of the key that uses one, and the choice of what a door hides.</extracomment>
            <translation>أداة</translation>
        </message>
        <message>
            <source>Trampa</source>
            <extracomment>The caption of the key or button that slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>مقلب</translation>
        </message>
        <message>
            <source>Piso %1 de %2</source>
            <extracomment>%1 is the storey that a racer is on, and %2 how many the tower has.</extracomment>
            <translation>الطابق %1 من %2</translation>
        </message>
        <message>
            <source>Sin ítems</source>
            <translation>لا أدوات</translation>
        </message>
        <message numerus="yes">
            <source>y %n más</source>
            <extracomment>Follows the pictures of a racer's items. %n is how many more did not fit.</extracomment>
            <translation>
                <numerusform>ولا غيرها</numerusform>
                <numerusform>وأداة أخرى</numerusform>
                <numerusform>وأداتان</numerusform>
                <numerusform>و%n أخرى</numerusform>
                <numerusform>و%n أخرى</numerusform>
                <numerusform>و%n أخرى</numerusform>
            </translation>
        </message>
        <message>
            <source>Llegá a la puerta dorada lo antes posible.</source>
            <translation>صِل إلى الباب الذهبي بأسرع ما يمكن.</translation>
        </message>
        <message>
            <source>Gana quien entra primero en la puerta dorada.</source>
            <translation>يفوز أول من يدخل الباب الذهبي.</translation>
        </message>
        <message>
            <source>%1 no está frente a una puerta.</source>
            <extracomment>%1 is the name of a racer who tried to enter a door, such as Mario.</extracomment>
            <translation>لا باب أمام %1.</translation>
        </message>
        <message>
            <source>%1 no tiene ítems.</source>
            <extracomment>%1 is a racer's name, such as Mario. Items are power-ups.</extracomment>
            <translation>لا أدوات مع %1.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que termine su ítem anterior.</source>
            <extracomment>%1 is a racer's name, such as Mario. Only one power-up can be in effect at a time.</extracomment>
            <translation>على %1 انتظار انتهاء مفعول الأداة السابقة.</translation>
        </message>
        <message>
            <source>%1 está congelado.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who was hit by the Ice item.</extracomment>
            <translation>الجليد يجمّد %1.</translation>
        </message>
        <message>
            <source>%1 todavía está adentro de una puerta.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is travelling between two doors.</extracomment>
            <translation>%1 داخل باب حتى الآن.</translation>
        </message>
        <message>
            <source>%1 está viendo estrellas.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is dazed after a shove.</extracomment>
            <translation>النجوم تدور حول رأس %1.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar: le dieron un portazo.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who is at a door that was slammed shut.</extracomment>
            <translation>على %1 الانتظار: صُفق هذا الباب.</translation>
        </message>
        <message>
            <source>%1 no tiene llave para ese candado.</source>
            <extracomment>%1 is a racer's name, such as Mario.</extracomment>
            <translation>ليس مع %1 مفتاح لهذا القفل.</translation>
        </message>
        <message>
            <source>%1 no tiene ninguna trampa a mano.</source>
            <extracomment>%1 is a racer's name. A trick is slamming a door, pulling a lever or shoving.</extracomment>
            <translation>لا مقلب في متناول %1.</translation>
        </message>
        <message>
            <source>%1 tiene que esperar a que su rival se reponga.</source>
            <extracomment>%1 is the name of a racer whose rival was just dazed or frozen, and is safe for now.</extracomment>
            <translation>على %1 الانتظار حتى يتعافى المنافس.</translation>
        </message>
        <message>
            <source>%1 llegó al borde de la plataforma.</source>
            <extracomment>%1 is the name of a racer, such as Mario, who can walk no further on this floor.</extracomment>
            <translation>%1 عند حافة المنصة.</translation>
        </message>
        <message>
            <source>%1 dio un portazo.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>صُفق باب على يد %1.</translation>
        </message>
        <message>
            <source>%1 bajó una palanca: el piso de arriba cambió.</source>
            <extracomment>%1 is a racer's name. Some rivals are female.</extracomment>
            <translation>سُحبت عتلة على يد %1: تغيّر الطابق الذي فوقها.</translation>
        </message>
        <message>
            <source>%1 dio un empujón.</source>
            <extracomment>%1 is the name of the racer who shoved the other. Some rivals are female.</extracomment>
            <translation>دفعة قوية من %1.</translation>
        </message>
        <message>
            <source>Se sumó otra persona: juega con %1.</source>
            <extracomment>%1 is the racer, Mario or Luigi, whom a second player has taken over from a bot.</extracomment>
            <translation>انضم شخص آخر، ويلعب بشخصية %1.</translation>
        </message>
        <message>
            <source>¿Son dos? Sumate con:</source>
            <translation>أنتما اثنان؟ للانضمام:</translation>
        </message>
        <message>
            <source>%1 encontró una llave.</source>
            <extracomment>%1 is a racer's name; some rivals are female. The key opens a padlock.</extracomment>
            <translation>صار مع %1 مفتاح.</translation>
        </message>
        <message>
            <source>%1 encontró un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>صارت مع %1 أداة: %2.</translation>
        </message>
        <message>
            <source>%1 usó un ítem: %2.</source>
            <extracomment>%1 is a racer's name, and %2 a power-up's name, such as Boots.</extracomment>
            <translation>استُخدمت أداة %1: %2.</translation>
        </message>
        <message>
            <source>Ninguno</source>
            <extracomment>A door hides no item.</extracomment>
            <translation>لا شيء</translation>
        </message>
        <message>
            <source>Llave</source>
            <extracomment>A key that opens the exit, not a key of the keyboard.</extracomment>
            <translation>مفتاح</translation>
        </message>
        <message>
            <source>Don Siesta</source>
            <extracomment>A rival's nickname: a male sloth who naps while he is ahead.</extracomment>
            <translation>العم نعسان</translation>
        </message>
        <message>
            <source>Cuando voy ganando, me da un sueño…</source>
            <translation>كلما تقدمت غلبني النعاس…</translation>
        </message>
        <message>
            <source>¿Gané? Despertame para el premio.</source>
            <translation>فزت؟ أيقظوني وقت الجائزة.</translation>
        </message>
        <message>
            <source>Cerré los ojos un segundo.</source>
            <translation>لم أغمض عيني إلا ثانية.</translation>
        </message>
        <message>
            <source>El Zurdo</source>
            <extracomment>A rival's nickname: a male crab who tries doors from the left.</extracomment>
            <translation>الأعسر</translation>
        </message>
        <message>
            <source>Yo siempre empiezo por la izquierda.</source>
            <translation>أنا أبدأ دائمًا من اليسار.</translation>
        </message>
        <message>
            <source>El método no falla.</source>
            <translation>طريقتي لا تخيب.</translation>
        </message>
        <message>
            <source>La bajada estaba del lado equivocado.</source>
            <translation>باب النزول كان في الجهة الخطأ.</translation>
        </message>
        <message>
            <source>Lora Copiona</source>
            <extracomment>A rival's nickname: a female parrot who copies the player's moves.</extracomment>
            <translation>لورا المقلِّدة</translation>
        </message>
        <message>
            <source>Donde vas vos, voy yo. Donde vas vos.</source>
            <translation>أينما تذهب أذهب. أينما تذهب.</translation>
        </message>
        <message>
            <source>¡Gracias por mostrarme! ¡Gracias!</source>
            <translation>شكرًا، دللتني على الطريق! شكرًا!</translation>
        </message>
        <message>
            <source>Ganaste. Ganaste. Qué bronca.</source>
            <translation>فزتَ. فزتَ. يا للغيظ.</translation>
        </message>
        <message>
            <source>Doña Brillos</source>
            <extracomment>A rival's nickname: a female magpie who goes after anything shiny.</extracomment>
            <translation>السيدة لمعة</translation>
        </message>
        <message>
            <source>Si brilla, es mío. Aunque quede lejos.</source>
            <translation>كل ما يلمع لي، ولو كان بعيدًا.</translation>
        </message>
        <message>
            <source>Dorada. Me combina con todo.</source>
            <translation>ذهبي! يليق بكل ثيابي.</translation>
        </message>
        <message>
            <source>Quedate la puerta. Las llaves son mías.</source>
            <translation>خذ الباب. أما المفاتيح فلي.</translation>
        </message>
        <message>
            <source>Ocho Manos</source>
            <extracomment>A rival's nickname: a male octopus who pulls every lever.</extracomment>
            <translation>ثُماني الأيدي</translation>
        </message>
        <message>
            <source>No puedo ver una palanca sin tocarla.</source>
            <translation>لا أرى عتلة إلا سحبتها.</translation>
        </message>
        <message>
            <source>Todo calculado. Creo.</source>
            <extracomment>What the octopus, a rival, says after winning a race.</extracomment>
            <translation>كل شيء محسوب. على ما أظن.</translation>
        </message>
        <message>
            <source>Me faltó una mano.</source>
            <translation>كانت تنقصني يد.</translation>
        </message>
        <message>
            <source>El Topador</source>
            <extracomment>A rival's nickname: a bull who chases and shoves the player.</extracomment>
            <translation>البلدوزر</translation>
        </message>
        <message>
            <source>Si te veo en mi piso, voy por vos.</source>
            <translation>إن رأيتك في طابقي فأنا قادم إليك.</translation>
        </message>
        <message>
            <source>Permiso. Ah, ya pasé.</source>
            <translation>عن إذنك. آه، لقد مررت.</translation>
        </message>
        <message>
            <source>¿Había que ir a la puerta?</source>
            <translation>أكان المطلوب الوصول إلى الباب؟</translation>
        </message>
        <message>
            <source>El límite de pisos es %1.</source>
            <extracomment>%1 is the most storeys that a tower may have.</extracomment>
            <translation>الحد الأقصى للطوابق: %1.</translation>
        </message>
        <message>
            <source>El límite de llaves de una torre es %1.</source>
            <extracomment>%1 is the most padlock keys that a tower may have.</extracomment>
            <translation>الحد الأقصى لمفاتيح البرج: %1.</translation>
        </message>
        <message>
            <source>El límite de puertas de un piso es %1.</source>
            <extracomment>%1 is the most doors that one storey of a tower may have.</extracomment>
            <translation>الحد الأقصى لأبواب الطابق: %1.</translation>
        </message>
        <message>
            <source>El límite de ancho de un piso es %1.</source>
            <extracomment>%1 is the greatest width of a tower's storey, in cells.</extracomment>
            <translation>الحد الأقصى لعرض الطابق: %1.</translation>
        </message>
        <message>
            <source>Mario</source>
            <extracomment>The name of a racer in The Tower.</extracomment>
            <translation>ماريو</translation>
        </message>
        <message>
            <source>Luigi</source>
            <extracomment>The name of a racer in The Tower.</extracomment>
            <translation>لويجي</translation>
        </message>
        <message>
            <source>Puerta de hierro</source>
            <translation>باب حديدي</translation>
        </message>
        <message>
            <source>Candado</source>
            <extracomment>A lock on a tower's door, which takes a key to pass.</extracomment>
            <translation>قفل</translation>
        </message>
        <message>
            <source>La llave es de quien entra primero en su puerta.</source>
            <translation>المفتاح لأول من يدخل بابه.</translation>
        </message>
        <message>
            <source>Un candado deja pasar solo a quien gasta una llave.</source>
            <translation>لا يعبر القفل إلا من يستهلك مفتاحًا.</translation>
        </message>
        <message>
            <source>Portazo</source>
            <extracomment>The name of a trick in a race: slamming a door so that nobody can enter. A noun.</extracomment>
            <translation>صفق الباب</translation>
        </message>
        <message>
            <source>Palanca</source>
            <extracomment>A handle in a tower that swaps where two doors of the floor above lead. A noun.</extracomment>
            <translation>عتلة</translation>
        </message>
        <message>
            <source>Empujón</source>
            <extracomment>The name of a trick in a race: pushing the rival away. A noun.</extracomment>
            <translation>دفعة</translation>
        </message>
        <message>
            <source>Desde adentro, una puerta de hierro se puede cerrar por 3 segundos.</source>
            <translation>يمكنك صفق الباب الحديدي من داخله فيُغلق 3 ثوانٍ.</translation>
        </message>
        <message>
            <source>Una palanca cambia dos puertas del piso de arriba, y le borra las pistas.</source>
            <translation>تبدّل العتلة بابين في الطابق الذي فوقها، وتمحو دلائله.</translation>
        </message>
        <message>
            <source>Un empujón tira lejos a tu rival, y le saca las llaves.</source>
            <translation>الدفعة تقذف منافسك بعيدًا وتسلبه مفاتيحه.</translation>
        </message>
        <message>
            <source>Bot distraído</source>
            <extracomment>The weakest of the four computer players: it is absent-minded.</extracomment>
            <translation>بوت شارد</translation>
        </message>
        <message>
            <source>Bot curioso</source>
            <translation>بوت فضولي</translation>
        </message>
        <message>
            <source>Bot atento</source>
            <extracomment>The second strongest of the four computer players: it pays attention.</extracomment>
            <translation>بوت يقظ</translation>
        </message>
        <message>
            <source>Bot experto</source>
            <translation>بوت خبير</translation>
        </message>
        <message>
            <source>La corriente tira a la izquierda.</source>
            <translation>النسيم يهب نحو اليسار.</translation>
        </message>
        <message>
            <source>La corriente tira a la derecha.</source>
            <translation>النسيم يهب نحو اليمين.</translation>
        </message>
        <message>
            <source>La corriente tira para los dos lados.</source>
            <translation>النسيم يهب نحو الجهتين.</translation>
        </message>
        <message>
            <source>La bajada es la puerta de al lado.</source>
            <translation>باب النزول هو الباب المجاور.</translation>
        </message>
        <message>
            <source>La bajada está a 2, 3 o 4 puertas.</source>
            <translation>باب النزول على بعد 2 أو 3 أو 4 أبواب.</translation>
        </message>
        <message>
            <source>La bajada está a 5 puertas o más.</source>
            <translation>باب النزول على بعد 5 أبواب أو أكثر.</translation>
        </message>
        <message>
            <source>Caracol</source>
            <extracomment>A power-up that slows the rival down.</extracomment>
            <translation>حلزون</translation>
        </message>
        <message>
            <source>Botas</source>
            <extracomment>A power-up that makes its user walk faster.</extracomment>
            <translation>حذاء</translation>
        </message>
        <message>
            <source>Mareo</source>
            <extracomment>A power-up that swaps the rival's left and right. A noun: dizziness.</extracomment>
            <translation>دوخة</translation>
        </message>
        <message>
            <source>Visión</source>
            <extracomment>A power-up that shows which doors lead down.</extracomment>
            <translation>بصيرة</translation>
        </message>
        <message>
            <source>Hielo</source>
            <extracomment>A power-up that freezes the rival.</extracomment>
            <translation>جليد</translation>
        </message>
        <message>
            <source>Tu rival camina más lento.</source>
            <translation>يمشي منافسك أبطأ.</translation>
        </message>
        <message>
            <source>Caminás más rápido.</source>
            <translation>تمشي أسرع.</translation>
        </message>
        <message>
            <source>Tu rival camina al revés.</source>
            <translation>يمشي منافسك بالعكس.</translation>
        </message>
        <message>
            <source>Ves qué puertas bajan.</source>
            <translation>ترى أي الأبواب ينزل.</translation>
        </message>
        <message>
            <source>Tu rival queda congelado.</source>
            <translation>يتجمد منافسك.</translation>
        </message>
    </context>
    <context>
        <name>08 Playing Snake</name>
        <message>
            <source>apagada</source>
            <extracomment>Of a camera, in place of a direction.</extracomment>
            <translation>مطفأة</translation>
        </message>
        <message>
            <source>Placa %1</source>
            <extracomment>%1 is the number of its circuit, here and for gates.</extracomment>
            <translation>اللوح %1</translation>
        </message>
        <message>
            <source>Compuerta %1, cerrada</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>البوابة %1، مغلقة</translation>
        </message>
        <message>
            <source>Compuerta %1, abierta</source>
            <extracomment>%1 is the number of the gate's circuit.</extracomment>
            <translation>البوابة %1، مفتوحة</translation>
        </message>
        <message>
            <source>Conducto a (%1,%2)</source>
            <extracomment>%1 and %2 are the column and row of the duct's other end.</extracomment>
            <translation>أنبوب إلى (%1,%2)</translation>
        </message>
        <message>
            <source>Cámara (ahora, %1; después, %2)</source>
            <extracomment>%1 is where it looks now, and %2 next turn: each a direction such as &quot;up&quot;, or &quot;off&quot;.</extracomment>
            <translation>كاميرا (الآن: %1؛ ثم: %2)</translation>
        </message>
        <message>
            <source>Guardia (su próximo paso: %1)</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>حارس (خطوته التالية: %1)</translation>
        </message>
        <message>
            <source>Guardia quieto</source>
            <extracomment>A guard, as looking around tells of him. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>حارس واقف</translation>
        </message>
        <message>
            <source>Metal Gear (blindaje: %1)</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>ميتال جير (الدرع: %1)</translation>
        </message>
        <message>
            <source>C4 plantado</source>
            <extracomment>Names an explosive charge that Snake has laid on the ground.</extracomment>
            <translation>عبوة C4 مزروعة</translation>
        </message>
        <message>
            <source>Acá te verían</source>
            <translation>سيرونك هنا</translation>
        </message>
        <message>
            <source>esperar</source>
            <extracomment>In a list of moves, among directions.</extracomment>
            <translation>انتظار</translation>
        </message>
        <message>
            <source>Ningún paso es seguro.</source>
            <translation>لا خطوة آمنة.</translation>
        </message>
        <message>
            <source>Sin peligro: %1.</source>
            <extracomment>%1 lists the moves that are safe, such as &quot;up, left and wait&quot;.</extracomment>
            <translation>آمن: %1.</translation>
        </message>
        <message>
            <source>Peligro: %1.</source>
            <extracomment>%1 lists the moves that would get Snake caught, such as &quot;up and left&quot;.</extracomment>
            <translation>خطر: %1.</translation>
        </message>
        <message>
            <source>No se puede: %1.</source>
            <extracomment>%1 lists the moves that cannot be made, such as &quot;up and left&quot;.</extracomment>
            <translation>غير ممكن: %1.</translation>
        </message>
        <message>
            <source>Imposible</source>
            <extracomment>Shown in place of par when a mission cannot be won.</extracomment>
            <translation>مستحيلة</translation>
        </message>
        <message>
            <source>Par %1</source>
            <extracomment>As in golf. %1 is the fewest turns that win a mission, or a tower's fastest time.</extracomment>
            <translation>الأمثل %1</translation>
        </message>
        <message>
            <source>Llegá a la salida. Cada paso es un turno.</source>
            <translation>صِل إلى المخرج. كل خطوة دور.</translation>
        </message>
        <message>
            <source>Snake se frena: un paso más y lo verían.</source>
            <translation>يتوقف سنيك: خطوة أخرى وسيرونه.</translation>
        </message>
        <message>
            <source>Primero marcá una ruta: arrastrá desde Snake, o estudiá con %1.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>ارسم مسارًا أولًا: اسحب من سنيك، أو اضغط %1 للتخطيط.</translation>
        </message>
        <message>
            <source>Con %1 o un clic en su punta la recorrés, y con Esc la soltás.</source>
            <extracomment>%1 is a key.</extracomment>
            <translation>اضغط %1 أو انقر نهايته لتسلكه، واضغط Esc لإلغائه.</translation>
        </message>
        <message numerus="yes">
            <source>Ruta de %n paso(s).</source>
            <extracomment>%n is the length of a route that the player has planned but not yet walked.</extracomment>
            <translation>
                <numerusform>مسار من %n خطوة.</numerusform>
                <numerusform>مسار من خطوة واحدة.</numerusform>
                <numerusform>مسار من خطوتين.</numerusform>
                <numerusform>مسار من %n خطوات.</numerusform>
                <numerusform>مسار من %n خطوة.</numerusform>
                <numerusform>مسار من %n خطوة.</numerusform>
            </translation>
        </message>
        <message>
            <source>Te atraparían.</source>
            <translation>سيقبضون عليك.</translation>
        </message>
        <message>
            <source>Marcá una ruta con las flechas, y mirá qué haría cada enemigo. %1 borra un paso, y %2 la recorre.</source>
            <extracomment>%1 and %2 are keyboard keys, such as Z and G.</extracomment>
            <translation>ارسم مسارًا بالأسهم وانظر ما سيفعله كل عدو. اضغط %1 لمحو خطوة، و%2 لتسلكه.</translation>
        </message>
        <message>
            <source>C4 listo: va a quedar en esta celda cuando te muevas.</source>
            <translation>عبوة C4 جاهزة: ستبقى في هذا المربع حين تتحرك.</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar, ni desde el principio.</source>
            <translation>لم يُعثر على طريقة للفوز، ولا حتى من البداية.</translation>
        </message>
        <message numerus="yes">
            <source>Pista: deshacé %n turno(s).</source>
            <extracomment>%n is how many turns to take back so that the mission can still be won.</extracomment>
            <translation>
                <numerusform>تلميح: تراجع عن %n دور.</numerusform>
                <numerusform>تلميح: تراجع عن دور واحد.</numerusform>
                <numerusform>تلميح: تراجع عن دورين.</numerusform>
                <numerusform>تلميح: تراجع عن %n أدوار.</numerusform>
                <numerusform>تلميح: تراجع عن %n دورًا.</numerusform>
                <numerusform>تلميح: تراجع عن %n دور.</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Te atraparon!</source>
            <translation>قبضوا عليك!</translation>
        </message>
        <message>
            <source>%1/%2 turnos</source>
            <extracomment>Part of a line to paste to a friend. %1 is the turns taken, and %2 is par.</extracomment>
            <translation>الأدوار: %1/%2</translation>
        </message>
        <message>
            <source>¡Misión cumplida!</source>
            <translation>أُنجزت المهمة!</translation>
        </message>
        <message numerus="yes">
            <source>Tardaste %n turno(s). El par es %1.</source>
            <extracomment>%n is the turns that the win took, and %1 the fewest possible, as in golf.</extracomment>
            <translation>
                <numerusform>أنهيتها في %n دور. العدد الأمثل: %1.</numerusform>
                <numerusform>أنهيتها في دور واحد. العدد الأمثل: %1.</numerusform>
                <numerusform>أنهيتها في دورين. العدد الأمثل: %1.</numerusform>
                <numerusform>أنهيتها في %n أدوار. العدد الأمثل: %1.</numerusform>
                <numerusform>أنهيتها في %n دورًا. العدد الأمثل: %1.</numerusform>
                <numerusform>أنهيتها في %n دور. العدد الأمثل: %1.</numerusform>
            </translation>
        </message>
        <message>
            <source>Calculando el par…</source>
            <extracomment>Par, as in golf, is the fewest turns in which the mission can be won.</extracomment>
            <translation>جارٍ حساب العدد الأمثل…</translation>
        </message>
        <message>
            <source>Tres estrellas: hasta %1, sin pistas.</source>
            <extracomment>%1 is the most turns that a win may take and still earn three stars.</extracomment>
            <translation>لثلاث نجوم: %1 أو أقل، بلا تلميحات.</translation>
        </message>
        <message>
            <source>¡Medalla por igualar el par!</source>
            <translation>ميدالية لبلوغ العدد الأمثل!</translation>
        </message>
        <message>
            <source>Igualalo y te llevás una medalla.</source>
            <translation>حقّقه لتنال ميدالية.</translation>
        </message>
        <message>
            <source>Extra logrado: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>تحقق الهدف الإضافي: %1.</translation>
        </message>
        <message>
            <source>Te falta el extra: %1.</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>بقي الهدف الإضافي: %1.</translation>
        </message>
        <message>
            <source>Le ganaste al fantasma, que tardó %1.</source>
            <extracomment>The ghost is a recorded run. %1 is its turns, or in a race its time.</extracomment>
            <translation>غلبت الشبح، وكانت نتيجته %1.</translation>
        </message>
        <message>
            <source>Pistas: %1. Pasos deshechos: %2.</source>
            <extracomment>%1 is how many hints were used in the mission, and %2 how many steps were undone.</extracomment>
            <translation>التلميحات: %1. التراجعات: %2.</translation>
        </message>
        <message>
            <source>Te cuesta la tercera estrella.</source>
            <translation>سيكلفك ذلك النجمة الثالثة.</translation>
        </message>
        <message>
            <source>El mapa</source>
            <translation>الخريطة</translation>
        </message>
        <message>
            <source>Agarró una llave.</source>
            <extracomment>Said of Snake. The key is one of those that open the exit.</extracomment>
            <translation>التقط مفتاحًا.</translation>
        </message>
        <message>
            <source>Agarró C4.</source>
            <translation>التقط عبوة C4.</translation>
        </message>
        <message numerus="yes">
            <source>¡Le diste! Falta(n) %n carga(s) para Metal Gear.</source>
            <extracomment>%n is how many more explosive charges it takes to destroy the robot.</extracomment>
            <translation>
                <numerusform>أصبته! لم تعد تلزم أي عبوة لإسقاط ميتال جير.</numerusform>
                <numerusform>أصبته! بقيت عبوة واحدة لإسقاط ميتال جير.</numerusform>
                <numerusform>أصبته! بقيت عبوتان لإسقاط ميتال جير.</numerusform>
                <numerusform>أصبته! بقيت %n عبوات لإسقاط ميتال جير.</numerusform>
                <numerusform>أصبته! بقيت %n عبوة لإسقاط ميتال جير.</numerusform>
                <numerusform>أصبته! بقيت %n عبوة لإسقاط ميتال جير.</numerusform>
            </translation>
        </message>
        <message>
            <source>¡Cayó Metal Gear!</source>
            <translation>سقط ميتال جير!</translation>
        </message>
        <message>
            <source>Empujó un cajón.</source>
            <translation>دفع صندوقًا.</translation>
        </message>
        <message>
            <source>Cruzó un conducto.</source>
            <translation>عبر أنبوبًا.</translation>
        </message>
        <message>
            <source>Compuertas cerradas: %1.</source>
            <extracomment>%1 is how many gates are closed now.</extracomment>
            <translation>البوابات المغلقة: %1.</translation>
        </message>
        <message>
            <source>Extra: %1</source>
            <extracomment>%1 is the mission's optional goal, such as &quot;No ducts&quot;.</extracomment>
            <translation>هدف إضافي: %1</translation>
        </message>
        <message>
            <source>Llaves: %1 de %2</source>
            <extracomment>%1 is how many keys Snake has picked up, and %2 how many the map has in all.</extracomment>
            <translation>المفاتيح: %1 من %2</translation>
        </message>
        <message>
            <source>C4: %1</source>
            <extracomment>%1 is how many charges of C4 explosive Snake carries.</extracomment>
            <translation>‏C4‏: %1</translation>
        </message>
        <message>
            <source>Blindaje: %1</source>
            <extracomment>%1 is how many more blasts the robot Metal Gear can take.</extracomment>
            <translation>الدرع: %1</translation>
        </message>
        <message>
            <source>Moverse</source>
            <extracomment>Says what the four direction keys shown beside it do. A verb.</extracomment>
            <translation>التحرك</translation>
        </message>
        <message>
            <source>Snake escapó.</source>
            <translation>أفلت سنيك.</translation>
        </message>
        <message numerus="yes">
            <source>Agarrá %n llave(s) para abrir la salida.</source>
            <extracomment>The mission's present objective. %n is the keys still lying on the map.</extracomment>
            <translation>
                <numerusform>لا تحتاج إلى مفاتيح لفتح المخرج.</numerusform>
                <numerusform>التقط مفتاحًا واحدًا لفتح المخرج.</numerusform>
                <numerusform>التقط مفتاحين لفتح المخرج.</numerusform>
                <numerusform>التقط %n مفاتيح لفتح المخرج.</numerusform>
                <numerusform>التقط %n مفتاحًا لفتح المخرج.</numerusform>
                <numerusform>التقط %n مفتاح لفتح المخرج.</numerusform>
            </translation>
        </message>
        <message>
            <source>Plantá C4 y hacé que Metal Gear lo pise.</source>
            <translation>ازرع C4 واجعل ميتال جير يدوسه.</translation>
        </message>
        <message>
            <source>Conseguí C4 para vencer a Metal Gear.</source>
            <translation>احصل على C4 لتهزم ميتال جير.</translation>
        </message>
        <message>
            <source>Volá la salida cuando no haya guardias cerca.</source>
            <translation>فجّر المخرج حين لا يكون قربه حراس.</translation>
        </message>
        <message>
            <source>Conseguí C4 para volar la salida.</source>
            <translation>احصل على C4 لتفجّر المخرج.</translation>
        </message>
        <message>
            <source>Llegá a la salida sin que te vean.</source>
            <translation>صِل إلى المخرج دون أن يروك.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está escondido, y puede esperar.</source>
            <extracomment>%1 is the turn's number. Snake is hiding in a locker.</extracomment>
            <translation>الدور %1: سنيك مختبئ، ويمكنه الانتظار.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3), sin peligro a un paso.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>الدور %1: سنيك في (%2,%3)، ولا خطر على بعد خطوة.</translation>
        </message>
        <message>
            <source>Turno %1: Snake está en (%2,%3). Peligro: %4.</source>
            <extracomment>%1 is a turn's number, %2 and %3 a cell's column and row, and %4 lists directions.</extracomment>
            <translation>الدور %1: سنيك في (%2,%3). خطر: %4.</translation>
        </message>
        <message>
            <source>No se puede salir del mapa.</source>
            <translation>لا يمكن الخروج من الخريطة.</translation>
        </message>
        <message>
            <source>Hay una pared.</source>
            <translation>هناك جدار.</translation>
        </message>
        <message>
            <source>Ahí hay un enemigo.</source>
            <translation>هناك عدو.</translation>
        </message>
        <message>
            <source>La salida no se abre mientras viva Metal Gear.</source>
            <translation>لا يُفتح المخرج قبل سقوط ميتال جير.</translation>
        </message>
        <message>
            <source>La salida no se abre mientras quede una llave en el mapa.</source>
            <translation>لا يُفتح المخرج ما دام في الخريطة مفتاح.</translation>
        </message>
        <message>
            <source>Hace falta C4 para volar eso.</source>
            <translation>تحتاج إلى C4 لتفجير هذا.</translation>
        </message>
        <message>
            <source>Un guardia oiría la explosión: está a %1 pasos o menos.</source>
            <extracomment>%1 is how far guards hear, in steps; it is always 3.</extracomment>
            <translation>سيسمع الانفجارَ حارس: بُعده بالخطوات %1 أو أقل.</translation>
        </message>
        <message>
            <source>La compuerta se abre mientras haya algo sobre cada placa con su símbolo.</source>
            <translation>تُفتح البوابة ما دام هناك شيء على كل لوح يحمل علامتها.</translation>
        </message>
        <message>
            <source>El cajón necesita una celda libre del otro lado.</source>
            <translation>يحتاج الصندوق إلى مربع خالٍ خلفه.</translation>
        </message>
        <message>
            <source>Solo se puede esperar dentro de un casillero.</source>
            <translation>لا يمكن الانتظار إلا داخل خزانة.</translation>
        </message>
        <message>
            <source>Solo se planta C4 contra Metal Gear.</source>
            <translation>لا يُزرع C4 إلا لمواجهة ميتال جير.</translation>
        </message>
        <message>
            <source>Ya hay una carga plantada.</source>
            <translation>هناك عبوة مزروعة بالفعل.</translation>
        </message>
        <message>
            <source>No tenés C4 para plantar.</source>
            <translation>ليس معك C4 لتزرعه.</translation>
        </message>
        <message>
            <source>Metal Gear te alcanzó.</source>
            <translation>لحق بك ميتال جير.</translation>
        </message>
        <message>
            <source>Te vio una cámara.</source>
            <translation>رأتك كاميرا.</translation>
        </message>
        <message>
            <source>Te alcanzó un perro.</source>
            <translation>لحق بك كلب.</translation>
        </message>
        <message numerus="yes">
            <source>Te vieron %n guardia(s) a la vez.</source>
            <extracomment>Says why Snake was caught. %n is the guards who saw him, always 2 or more.</extracomment>
            <translation>
                <numerusform>لم يرك أي حارس.</numerusform>
                <numerusform>رآك حارس واحد.</numerusform>
                <numerusform>رآك حارسان معًا.</numerusform>
                <numerusform>رآك %n حراس معًا.</numerusform>
                <numerusform>رآك %n حارسًا معًا.</numerusform>
                <numerusform>رآك %n حارس معًا.</numerusform>
            </translation>
        </message>
        <message>
            <source>Te vio un guardia.</source>
            <translation>رآك حارس.</translation>
        </message>
        <message>
            <source>Fue desde (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row of the enemy or camera that spotted Snake.</extracomment>
            <translation>كان ذلك من (%1,%2).</translation>
        </message>
        <message>
            <source>Snake quedaría en (%1,%2).</source>
            <extracomment>%1 and %2 are the column and row where the planned route ends.</extracomment>
            <translation>سيصبح سنيك في (%1,%2).</translation>
        </message>
        <message>
            <source>Metal Gear: %1.</source>
            <extracomment>%1 is the direction in which the robot would step, such as &quot;left&quot;.</extracomment>
            <translation>ميتال جير: %1.</translation>
        </message>
        <message>
            <source>Perros: %1.</source>
            <extracomment>%1 lists the directions in which the dogs would step, such as &quot;up and left&quot;.</extracomment>
            <translation>الكلاب: %1.</translation>
        </message>
        <message>
            <source>Pista: esperá un turno.</source>
            <translation>تلميح: انتظر دورًا.</translation>
        </message>
        <message>
            <source>Pista: plantá C4 al moverte. Dirección: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>تلميح: ازرع C4 وأنت تتحرك. الاتجاه: %1.</translation>
        </message>
        <message>
            <source>Pista: %1.</source>
            <extracomment>The solver's next move. %1 is a direction, such as &quot;up&quot;.</extracomment>
            <translation>تلميح: %1.</translation>
        </message>
        <message>
            <source>Suelo</source>
            <extracomment>The ground of a Snake map, not a storey of the tower.</extracomment>
            <translation>أرضية</translation>
        </message>
        <message>
            <source>Pared</source>
            <extracomment>A piece of a Snake map that blocks the way.</extracomment>
            <translation>جدار</translation>
        </message>
        <message>
            <source>Pared rajada</source>
            <translation>جدار متصدع</translation>
        </message>
        <message>
            <source>Salida</source>
            <extracomment>The cell of a map that Snake must reach to win. A noun.</extracomment>
            <translation>مخرج</translation>
        </message>
        <message>
            <source>Salida blindada</source>
            <extracomment>An armored exit, which Snake must blow open with C4.</extracomment>
            <translation>مخرج مصفح</translation>
        </message>
        <message>
            <source>Guardia</source>
            <extracomment>A kind of enemy in Snake: a soldier on watch.</extracomment>
            <translation>حارس</translation>
        </message>
        <message>
            <source>C4</source>
            <extracomment>The plastic explosive, as a piece that Snake picks up.</extracomment>
            <translation>C4</translation>
        </message>
        <message>
            <source>Base</source>
            <extracomment>One of the looks that a Snake map can have: a military base.</extracomment>
            <translation>القاعدة</translation>
        </message>
        <message>
            <source>Depósito</source>
            <extracomment>One of the looks that a Snake map can have: a storehouse.</extracomment>
            <translation>المستودع</translation>
        </message>
        <message>
            <source>Usina</source>
            <extracomment>One of the looks that a Snake map can have: a power station.</extracomment>
            <translation>محطة الكهرباء</translation>
        </message>
        <message>
            <source>Túneles</source>
            <extracomment>One of the looks that a Snake map can have: the tunnels of a mine.</extracomment>
            <translation>الأنفاق</translation>
        </message>
        <message>
            <source>Oficinas</source>
            <extracomment>One of the looks that a Snake map can have: an office building.</extracomment>
            <translation>المكاتب</translation>
        </message>
        <message>
            <source>Vestuarios</source>
            <extracomment>One of the looks that a Snake map can have: the changing rooms of a barracks.</extracomment>
            <translation>غرف الملابس</translation>
        </message>
        <message>
            <source>Desagües</source>
            <extracomment>One of the looks that a Snake map can have: sewers.</extracomment>
            <translation>المجاري</translation>
        </message>
        <message>
            <source>Patio</source>
            <extracomment>One of the looks that a Snake map can have: an outdoor yard.</extracomment>
            <translation>الفناء</translation>
        </message>
        <message>
            <source>Sin volar paredes</source>
            <extracomment>A mission's optional goal: to win without blowing up any wall.</extracomment>
            <translation>بلا تفجير جدران</translation>
        </message>
        <message>
            <source>Sin empujar cajones</source>
            <extracomment>A mission's optional goal: to win without pushing any crate.</extracomment>
            <translation>بلا دفع صناديق</translation>
        </message>
        <message>
            <source>Sin usar conductos</source>
            <extracomment>A mission's optional goal: to win without going through any duct.</extracomment>
            <translation>بلا أنابيب</translation>
        </message>
        <message>
            <source>Sin esconderse</source>
            <extracomment>A mission's optional goal: to win without getting into a locker.</extracomment>
            <translation>بلا اختباء</translation>
        </message>
        <message>
            <source>Sin cruzar compuertas</source>
            <extracomment>A mission's optional goal: to win without walking through any gate.</extracomment>
            <translation>بلا عبور بوابات</translation>
        </message>
        <message>
            <source>La jugada %1 es «%2», y tiene que ser u, r, d, l o w.</source>
            <extracomment>%1 is a move's place in a list, and %2 the wrong letter. Keep u, r, d, l and w.</extracomment>
            <translation>الحركة %1 هي «%2»، ويجب أن تكون u أو r أو d أو l أو w.</translation>
        </message>
        <message>
            <source>Cajón</source>
            <extracomment>A large box that Snake can push. It is not a drawer.</extracomment>
            <translation>صندوق</translation>
        </message>
        <message>
            <source>Placa</source>
            <extracomment>A pressure plate in the floor.</extracomment>
            <translation>لوح ضغط</translation>
        </message>
        <message>
            <source>Compuerta</source>
            <extracomment>A barrier on a Snake map, which pressure plates open.</extracomment>
            <translation>بوابة</translation>
        </message>
        <message>
            <source>Cámara</source>
            <extracomment>A security camera that can spot Snake.</extracomment>
            <translation>كاميرا</translation>
        </message>
        <message>
            <source>Casillero</source>
            <extracomment>A tall cabinet in which Snake can hide.</extracomment>
            <translation>خزانة</translation>
        </message>
        <message>
            <source>Conducto</source>
            <extracomment>An air duct that takes Snake from one of its ends to the other.</extracomment>
            <translation>أنبوب</translation>
        </message>
        <message>
            <source>Perro</source>
            <extracomment>A kind of enemy in Snake: a guard dog.</extracomment>
            <translation>كلب</translation>
        </message>
        <message>
            <source>La llave de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of a key that Snake cannot reach.</extracomment>
            <translation>المفتاح في (%1,%2) محاصر بالجدران.</translation>
        </message>
        <message>
            <source>La salida de (%1,%2) está encerrada.</source>
            <extracomment>%1 and %2 are the column and row of an exit that Snake cannot reach.</extracomment>
            <translation>المخرج في (%1,%2) محاصر بالجدران.</translation>
        </message>
        <message>
            <source>Metal Gear está encerrado en (%1,%2), y no puede pisar ninguna carga.</source>
            <extracomment>%1 and %2 are the robot's column and row. A charge is a planted explosive.</extracomment>
            <translation>ميتال جير محاصر في (%1,%2)، ولا يمكنه أن يدوس أي عبوة.</translation>
        </message>
        <message>
            <source>No hay suficiente C4 al alcance de Snake.</source>
            <translation>ليس في متناول سنيك ما يكفي من C4.</translation>
        </message>
        <message>
            <source>No se encontró un reparto de este mapa que se pueda ganar.</source>
            <translation>لم يُعثر على توزيع لهذه الخريطة يمكن الفوز فيه.</translation>
        </message>
        <message>
            <source>La compuerta queda abierta mientras un cajón pise su placa. Pensá de qué lado vas a empujar.</source>
            <translation>تبقى البوابة مفتوحة ما دام على لوحها صندوق. فكّر من أي جهة ستدفع.</translation>
        </message>
        <message>
            <source>A la placa le da igual quién la pise. Mirá por dónde pasa el guardia.</source>
            <translation>اللوح لا يهمه من يدوسه. انظر من أين يمر الحارس.</translation>
        </message>
        <message>
            <source>Un perro pesa lo suficiente para una placa, y va adonde lo lleve tu olor.</source>
            <translation>وزن الكلب يكفي لضغط اللوح، وهو يذهب حيث تقوده رائحتك.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un cajón.</source>
            <translation>الكاميرا لا ترى ما وراء الصندوق.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un guardia.</source>
            <translation>الكاميرا لا ترى ما وراء الحارس.</translation>
        </message>
        <message>
            <source>La cámara no ve a través de un perro, y él va adonde lo lleve tu olor.</source>
            <translation>الكاميرا لا ترى ما وراء الكلب، وهو يذهب حيث تقوده رائحتك.</translation>
        </message>
        <message>
            <source>Un guardia se queda quieto si un cajón le corta la ronda.</source>
            <translation>يقف الحارس مكانه إن قطع صندوق طريق دوريته.</translation>
        </message>
        <message>
            <source>Un perro no sabe rodear un cajón.</source>
            <translation>الكلب لا يعرف كيف يلتف حول صندوق.</translation>
        </message>
        <message>
            <source>En el casillero podés esperar a que el guardia te pase por al lado.</source>
            <translation>في الخزانة يمكنك الانتظار حتى يمر الحارس بجانبك.</translation>
        </message>
        <message>
            <source>En el casillero la cámara no te ve, y podés esperar a que parpadee.</source>
            <translation>في الخزانة لا تراك الكاميرا، ويمكنك الانتظار حتى ترمش.</translation>
        </message>
        <message>
            <source>Un perro no entra en el conducto. Hacelo venir, y salí por la otra punta.</source>
            <translation>الكلب لا يدخل الأنبوب. استدرجه إليك، ثم اخرج من الطرف الآخر.</translation>
        </message>
    </context>
    <context>
        <name>09 Saved games and replays</name>
        <message>
            <source>Momento de la partida</source>
            <translation>الموضع في التسجيل</translation>
        </message>
        <message>
            <source>×%L1</source>
            <extracomment>%1 is how many times normal speed a replay plays at, such as 0.5 or 2.</extracomment>
            <translation>×%L1</translation>
        </message>
        <message>
            <source>Velocidad</source>
            <extracomment>The name of the control that sets how fast a replay plays.</extracomment>
            <translation>السرعة</translation>
        </message>
        <message>
            <source>Jugar desde acá</source>
            <extracomment>A button: the user takes over and plays on from this point of a recorded run.</extracomment>
            <translation>العب من هنا</translation>
        </message>
        <message>
            <source>Guardar…</source>
            <extracomment>A button that saves the replay to a file.</extracomment>
            <translation>حفظ…</translation>
        </message>
        <message>
            <source>Pausar</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>إيقاف</translation>
        </message>
        <message>
            <source>Reproducir</source>
            <extracomment>The button that stops or starts a replay, as in a video player.</extracomment>
            <translation>تشغيل</translation>
        </message>
        <message>
            <source>No se puede borrar: puede que la esté jugando otra ventana.</source>
            <translation>تعذر الحذف: ربما تُلعب الآن في نافذة أخرى.</translation>
        </message>
        <message>
            <source>No hay partidas sin terminar.</source>
            <translation>لا جولات غير مكتملة.</translation>
        </message>
        <message>
            <source>Más nuevas</source>
            <extracomment>A button that turns to the page of more recent saved games.</extracomment>
            <translation>الأحدث</translation>
        </message>
        <message>
            <source>Más viejas</source>
            <extracomment>A button that turns to the page of older saved games.</extracomment>
            <translation>الأقدم</translation>
        </message>
        <message>
            <source>Borrar</source>
            <extracomment>A step of the undo history, on a level's ornaments.</extracomment>
            <translation>حذف</translation>
        </message>
        <message>
            <source>¿Borrarla?</source>
            <extracomment>Replaces &quot;Delete&quot; on its button, to ask for a second click. &quot;It&quot; is a saved game.</extracomment>
            <translation>أتحذفها؟</translation>
        </message>
        <message>
            <source>No se pudo armar el GIF.</source>
            <translation>تعذر إنشاء صورة GIF.</translation>
        </message>
    </context>
    <context>
        <name>10 Hats</name>
        <message>
            <source>Bonete</source>
            <extracomment>A hat that the heroes can wear: a paper cone for parties.</extracomment>
            <translation>طرطور</translation>
        </message>
        <message>
            <source>Boina</source>
            <extracomment>A hat that the heroes can wear: a soft, flat cap.</extracomment>
            <translation>بيريه</translation>
        </message>
        <message>
            <source>Calabaza</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>يقطينة</translation>
        </message>
        <message>
            <source>Caja de cartón</source>
            <extracomment>The name of a hat that the heroes can wear.</extracomment>
            <translation>علبة كرتون</translation>
        </message>
        <message>
            <source>Sombrero de bruja</source>
            <translation>قبعة ساحرة</translation>
        </message>
        <message>
            <source>Gorra con hélice</source>
            <translation>قبعة بمروحة</translation>
        </message>
        <message>
            <source>Gorro de asador</source>
            <translation>قبعة طاهٍ</translation>
        </message>
        <message>
            <source>Casco vikingo</source>
            <translation>خوذة فايكنغ</translation>
        </message>
        <message>
            <source>Carpincho</source>
            <extracomment>The name of a hat that the heroes can wear: the South American rodent.</extracomment>
            <translation>كابيبارا</translation>
        </message>
        <message>
            <source>Corona</source>
            <extracomment>A hat that the heroes can wear: a king's crown.</extracomment>
            <translation>تاج</translation>
        </message>
        <message numerus="yes">
            <source>Se ganan con las estrellas de las campañas. Tenés %n estrella(s).</source>
            <extracomment>&quot;Them&quot; is the hats. %n is the stars earned so far that count toward them.</extracomment>
            <translation>
                <numerusform>تُكسب القبعات بنجوم الحملات. لديك %n نجمة.</numerusform>
                <numerusform>تُكسب القبعات بنجوم الحملات. لديك نجمة واحدة.</numerusform>
                <numerusform>تُكسب القبعات بنجوم الحملات. لديك نجمتان.</numerusform>
                <numerusform>تُكسب القبعات بنجوم الحملات. لديك %n نجوم.</numerusform>
                <numerusform>تُكسب القبعات بنجوم الحملات. لديك %n نجمة.</numerusform>
                <numerusform>تُكسب القبعات بنجوم الحملات. لديك %n نجمة.</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin sombrero</source>
            <translation>بلا قبعة</translation>
        </message>
    </context>
    <context>
        <name>11 Sharing and reports</name>
        <message>
            <source>No muestran el nivel ni tus jugadas.</source>
            <translation>لا يكشفان المرحلة ولا حركاتك.</translation>
        </message>
        <message>
            <source>Copiar la línea</source>
            <extracomment>A button that copies a line of text with the result of a daily challenge.</extracomment>
            <translation>نسخ السطر</translation>
        </message>
        <message>
            <source>La línea está copiada. Pegala en cualquier chat.</source>
            <translation>نُسخ السطر. الصقه في أي محادثة.</translation>
        </message>
        <message>
            <source>Copiar la imagen</source>
            <translation>نسخ الصورة</translation>
        </message>
        <message>
            <source>La imagen está copiada. Pegala en cualquier chat.</source>
            <translation>نُسخت الصورة. الصقها في أي محادثة.</translation>
        </message>
        <message>
            <source>Guardar la imagen…</source>
            <translation>حفظ الصورة…</translation>
        </message>
        <message>
            <source>Se guardó %1</source>
            <extracomment>%1 is the path of the file that was just saved.</extracomment>
            <translation>تم حفظ %1</translation>
        </message>
        <message>
            <source>Guardar la imagen</source>
            <translation>حفظ الصورة</translation>
        </message>
        <message>
            <source>Imágenes PNG (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, *.png; keep the parentheses.</extracomment>
            <translation>صور PNG (%1)</translation>
        </message>
        <message>
            <source>Guardar un archivo…</source>
            <translation>حفظ ملف…</translation>
        </message>
        <message>
            <source>Le cuenta cómo te fue a quien hizo el juego. Lleva lo de la tabla, dónde perdiste o abandonaste, tus mejores jugadas, la fecha y un número al azar. No sale nada si no lo mandás vos.</source>
            <translation>يخبر هذا التقرير مؤلف اللعبة كيف لعبت. فيه ما في الجدول، وأين خسرت أو انسحبت، وأفضل جولاتك، والتاريخ، ورقم عشوائي. لا يُرسل شيء ما لم ترسله أنت.</translation>
        </message>
        <message>
            <source>Todavía no jugaste ningún nivel.</source>
            <translation>لم تلعب أي مرحلة بعد.</translation>
        </message>
        <message>
            <source>Tu nombre, si querés</source>
            <translation>اسمك، إن شئت</translation>
        </message>
        <message>
            <source>Nivel</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>المرحلة</translation>
        </message>
        <message>
            <source>Mejor partida</source>
            <extracomment>A column's heading: a level's name, and the player's best result at it.</extracomment>
            <translation>أفضل جولة</translation>
        </message>
        <message>
            <source>Código copiado. Pegalo en un mensaje para quien hizo el juego.</source>
            <translation>نُسخ الرمز. الصقه في رسالة إلى مؤلف اللعبة.</translation>
        </message>
        <message>
            <source>Informe de %1</source>
            <extracomment>The suggested file name of a player's progress report. %1 is the pack's name.</extracomment>
            <translation>تقرير عن %1</translation>
        </message>
        <message>
            <source>No hay nada para pegar.</source>
            <translation>لا شيء للصقه.</translation>
        </message>
        <message>
            <source>Primero copiá el código que te mandaron. Empieza con PUERTAS.</source>
            <translation>انسخ أولًا الرمز الذي وصلك. تجد في أوله PUERTAS.</translation>
        </message>
        <message>
            <source>No se puede jugar lo que pegaste.</source>
            <translation>ما لصقته غير صالح للعب.</translation>
        </message>
        <message>
            <source>Código copiado. Quien lo reciba lo pega en Puertas con Ctrl+V.</source>
            <translation>نُسخ الرمز. من يصله يلصقه في Puertas بالضغط على Ctrl+V.</translation>
        </message>
        <message>
            <source>Usar el código</source>
            <extracomment>A button: keep the long share code that was copied, instead of saving a file.</extracomment>
            <translation>استخدام الرمز</translation>
        </message>
        <message>
            <source>Descripción</source>
            <extracomment>The text that describes a level pack: its field's caption, and its name in lists.</extracomment>
            <translation>الوصف</translation>
        </message>
        <message>
            <source>Palabras finales</source>
            <extracomment>The text that a level pack shows at its ending.</extracomment>
            <translation>كلمة الختام</translation>
        </message>
        <message>
            <source>Guardar como</source>
            <translation>حفظ باسم</translation>
        </message>
        <message>
            <source>Código copiado, pero tiene %1 caracteres, y un chat puede cortar los mensajes de más de %2. Mejor mandá un archivo.</source>
            <extracomment>%1 is the share code's length, and %2 a chat's usual limit, both in characters.</extracomment>
            <translation>نُسخ الرمز، لكن عدد أحرفه %1، وقد تقطع المحادثات ما يزيد على %2. الأفضل أن ترسل ملفًا.</translation>
        </message>
        <message>
            <source>Guardar un archivo para mandar</source>
            <translation>حفظ ملف لإرساله</translation>
        </message>
        <message>
            <source>Mandá el archivo %1</source>
            <extracomment>Tells the user what to do next. %1 is the path of the file that was just saved.</extracomment>
            <translation>أرسل الملف %1</translation>
        </message>
        <message>
            <source>Ya existe «%1». ¿Querés reemplazarlo?</source>
            <extracomment>%1 is the name of a file.</extracomment>
            <translation>الملف «%1» موجود بالفعل. هل تريد استبداله؟</translation>
        </message>
        <message>
            <source>Nombre del paquete</source>
            <translation>اسم الحزمة</translation>
        </message>
        <message>
            <source>Nombre de un capítulo</source>
            <translation>اسم فصل</translation>
        </message>
        <message>
            <source>Nivel %1: nombre</source>
            <extracomment>Says which text of a pack this is. %1 is the level's number.</extracomment>
            <translation>المرحلة %1: الاسم</translation>
        </message>
        <message>
            <source>Nivel %1: introducción</source>
            <extracomment>Names the text that introduces a level. %1 is the level's number.</extracomment>
            <translation>المرحلة %1: المقدمة</translation>
        </message>
        <message>
            <source>Nivel %1: consejo</source>
            <extracomment>Names the advice written for a level. %1 is the level's number.</extracomment>
            <translation>المرحلة %1: النصيحة</translation>
        </message>
        <message>
            <source>Nivel %1: cartel</source>
            <extracomment>Names the words on a signboard that decorates a level. %1 is the level's number.</extracomment>
            <translation>المرحلة %1: لافتة</translation>
        </message>
        <message>
            <source>Un personaje</source>
            <extracomment>Says which text of a pack this is: the name of a character who speaks in a scene.</extracomment>
            <translation>شخصية</translation>
        </message>
        <message>
            <source>Nivel %1: escena</source>
            <extracomment>Names a line of a level's story dialogue. %1 is the level's number.</extracomment>
            <translation>المرحلة %1: مشهد</translation>
        </message>
        <message numerus="yes">
            <source>Cambia(n) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>المراحل المتغيرة: %1.</numerusform>
                <numerusform>تغيّرت المرحلة %1.</numerusform>
                <numerusform>تغيّرت المرحلتان %1.</numerusform>
                <numerusform>تغيّرت المراحل %1.</numerusform>
                <numerusform>تغيّرت المراحل %1.</numerusform>
                <numerusform>تغيّرت المراحل %1.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Es/son nuevo(s) el/los nivel(es) %1.</source>
            <extracomment>%1 lists their numbers.</extracomment>
            <translation>
                <numerusform>المراحل الجديدة: %1.</numerusform>
                <numerusform>المرحلة %1 جديدة.</numerusform>
                <numerusform>المرحلتان %1 جديدتان.</numerusform>
                <numerusform>المراحل %1 جديدة.</numerusform>
                <numerusform>المراحل %1 جديدة.</numerusform>
                <numerusform>المراحل %1 جديدة.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Hay %n nivel(es) que ya no está(n).</source>
            <extracomment>%n is how many levels were removed in a pack's new edition.</extracomment>
            <translation>
                <numerusform>أُزيلت %n مرحلة.</numerusform>
                <numerusform>أُزيلت مرحلة واحدة.</numerusform>
                <numerusform>أُزيلت مرحلتان.</numerusform>
                <numerusform>أُزيلت %n مراحل.</numerusform>
                <numerusform>أُزيلت %n مرحلة.</numerusform>
                <numerusform>أُزيلت %n مرحلة.</numerusform>
            </translation>
        </message>
        <message>
            <source>Todos los niveles se juegan igual.</source>
            <translation>لم يتغير اللعب في أي مرحلة.</translation>
        </message>
        <message numerus="yes">
            <source>%n caramelo(s)</source>
            <extracomment>%n is a street's haul. It stands alone in tables, or follows words like &quot;they got&quot;.</extracomment>
            <translation>
                <numerusform>%n من قطع الحلوى</numerusform>
                <numerusform>قطعة حلوى واحدة</numerusform>
                <numerusform>قطعتا حلوى</numerusform>
                <numerusform>%n قطع حلوى</numerusform>
                <numerusform>%n قطعة حلوى</numerusform>
                <numerusform>%n قطعة حلوى</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%n turno(s)</source>
            <extracomment>%n is a mission's length. It stands alone, or follows words like &quot;won in&quot; or &quot;after&quot;.</extracomment>
            <translation>
                <numerusform>%n دور</numerusform>
                <numerusform>دور واحد</numerusform>
                <numerusform>دوران</numerusform>
                <numerusform>%n أدوار</numerusform>
                <numerusform>%n دورًا</numerusform>
                <numerusform>%n دور</numerusform>
            </translation>
        </message>
        <message>
            <source>Sin nombre</source>
            <extracomment>Stands in for the name of a player who sent a report without giving one.</extracomment>
            <translation>بلا اسم</translation>
        </message>
        <message>
            <source>Ganó: %1</source>
            <extracomment>%1 is a number of turns or of candies, or a time.</extracomment>
            <translation>فوز: %1</translation>
        </message>
        <message>
            <source>No ganó</source>
            <extracomment>Said of one player, about one level.</extracomment>
            <translation>بلا فوز</translation>
        </message>
        <message>
            <source>Su partida no gana</source>
            <translation>جولته لا تنتهي بالفوز</translation>
        </message>
        <message>
            <source>El nivel cambió después</source>
            <translation>تغيّرت المرحلة بعد ذلك</translation>
        </message>
        <message>
            <source>Cambió desde que lo jugaron</source>
            <translation>تغيّرت منذ أن لُعبت</translation>
        </message>
        <message>
            <source>Nadie lo probó</source>
            <translation>لم يجرّبها أحد</translation>
        </message>
        <message>
            <source>Ganaron: %1 de %2</source>
            <extracomment>%1 is how many players won a level, and %2 how many tried it.</extracomment>
            <translation>الفائزون: %1 من %2</translation>
        </message>
        <message>
            <source>Intentos: %1. Tiempo: %2. Pasos deshechos: %3. Pistas: %4.</source>
            <extracomment>On one level: %1 counts attempts, %2 is a time such as 3:05, %3 counts undone steps, and %4 hints.</extracomment>
            <translation>المحاولات: %1. الوقت: %2. التراجعات: %3. التلميحات: %4.</translation>
        </message>
        <message>
            <source>Dificultad prevista: %1.</source>
            <extracomment>%1 is the editor's estimate of a level's difficulty, from 0 to 100.</extracomment>
            <translation>الصعوبة المتوقعة: %1.</translation>
        </message>
        <message>
            <source>Mediana por jugador — %1</source>
            <extracomment>%1 is a few sentences with the median tries, time and so on.</extracomment>
            <translation>الوسيط لكل لاعب — %1</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n informe(s) de antes de que cambiara.</source>
            <extracomment>%n counts players' reports on an earlier version of a level; &quot;it&quot; is the level.</extracomment>
            <translation>
                <numerusform>لا تقارير من قبل تغييرها.</numerusform>
                <numerusform>هناك تقرير واحد من قبل تغييرها.</numerusform>
                <numerusform>هناك تقريران من قبل تغييرها.</numerusform>
                <numerusform>هناك %n تقارير من قبل تغييرها.</numerusform>
                <numerusform>هناك %n تقريرًا من قبل تغييرها.</numerusform>
                <numerusform>هناك %n تقرير من قبل تغييرها.</numerusform>
            </translation>
        </message>
        <message>
            <source>El informe de «%1» es de otro paquete.</source>
            <extracomment>%1 is the name of the player who sent the report.</extracomment>
            <translation>تقرير «%1» يخص حزمة أخرى.</translation>
        </message>
        <message>
            <source>Intentos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>المحاولات</translation>
        </message>
        <message>
            <source>Tiempo</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>الوقت</translation>
        </message>
        <message>
            <source>Deshechos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>التراجعات</translation>
        </message>
        <message>
            <source>Pistas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>التلميحات</translation>
        </message>
        <message>
            <source>Derrotas</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>الخسائر</translation>
        </message>
        <message>
            <source>Abandonos</source>
            <extracomment>A column's heading: a player's tries at a level, time, steps undone, hints used, games lost, and games left unfinished.</extracomment>
            <translation>الانسحابات</translation>
        </message>
    </context>
    <context>
        <name>12 Settings</name>
        <message>
            <source>Cada acción necesita al menos una tecla.</source>
            <translation>يحتاج كل إجراء إلى مفتاح واحد على الأقل.</translation>
        </message>
        <message>
            <source>La tecla %1 está reservada para los menús.</source>
            <extracomment>%1 is the name of a keyboard key, such as Esc.</extracomment>
            <translation>المفتاح %1 محجوز للقوائم.</translation>
        </message>
        <message>
            <source>La tecla %1 ya se usa para «%2».</source>
            <extracomment>%1 is the name of a keyboard key, and %2 the action that has it, such as Undo.</extracomment>
            <translation>المفتاح %1 مستخدم للإجراء «%2».</translation>
        </message>
        <message>
            <source>Arriba</source>
            <extracomment>The action of moving up, and that direction on a gamepad's cross.</extracomment>
            <translation>أعلى</translation>
        </message>
        <message>
            <source>Derecha</source>
            <extracomment>The action of moving right, and that direction on a gamepad's cross.</extracomment>
            <translation>يمين</translation>
        </message>
        <message>
            <source>Abajo</source>
            <extracomment>The action of moving down, and that direction on a gamepad's cross.</extracomment>
            <translation>أسفل</translation>
        </message>
        <message>
            <source>Izquierda</source>
            <extracomment>The action of moving left, and that direction on a gamepad's cross.</extracomment>
            <translation>يسار</translation>
        </message>
        <message>
            <source>Manejar a Rolo</source>
            <extracomment>A key's action: switch to moving the boy Rolo. A verb.</extracomment>
            <translation>تحريك رولو</translation>
        </message>
        <message>
            <source>Manejar a Tito</source>
            <extracomment>A key's action: switch to moving the boy Tito. A verb.</extracomment>
            <translation>تحريك تيتو</translation>
        </message>
        <message>
            <source>Tito de Venom</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>تيتو بزي فينوم</translation>
        </message>
        <message>
            <source>Tito de superhéroe</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>تيتو بزي بطل خارق</translation>
        </message>
        <message>
            <source>Tito de Ironman</source>
            <extracomment>A key's action: dress Tito in that costume.</extracomment>
            <translation>تيتو بزي آيرون مان</translation>
        </message>
        <message>
            <source>Juanita de superheroína</source>
            <extracomment>A key's action: dress Juanita, a girl, in that costume.</extracomment>
            <translation>خوانيتا بزي بطلة خارقة</translation>
        </message>
        <message>
            <source>Juanita de Harley Quinn</source>
            <translation>خوانيتا بزي هارلي كوين</translation>
        </message>
        <message>
            <source>Mirar la casa</source>
            <translation>معاينة البيت</translation>
        </message>
        <message>
            <source>Ver otra casa</source>
            <translation>بيت آخر</translation>
        </message>
        <message>
            <source>Deshacer</source>
            <extracomment>A button, and its key's action: take back the last move.</extracomment>
            <translation>تراجع</translation>
        </message>
        <message>
            <source>Rehacer</source>
            <extracomment>A button, and its key's action: make again a move that was undone.</extracomment>
            <translation>إعادة</translation>
        </message>
        <message>
            <source>Pista</source>
            <extracomment>A button, and its key's action: ask for the next move. Keep it distinct from &quot;Tip&quot;.</extracomment>
            <translation>تلميح</translation>
        </message>
        <message>
            <source>Consejo</source>
            <extracomment>The advice that a level's author wrote for it. Keep it distinct from &quot;Hint&quot;.</extracomment>
            <translation>نصيحة</translation>
        </message>
        <message>
            <source>Mirar</source>
            <extracomment>A button, and its key's action: inspect the board cell by cell, without moving.</extracomment>
            <translation>استطلاع</translation>
        </message>
        <message>
            <source>Qué hay cerca</source>
            <translation>ماذا حولي</translation>
        </message>
        <message>
            <source>Qué pasa con cada paso</source>
            <translation>نتيجة كل خطوة</translation>
        </message>
        <message>
            <source>Mario: izquierda</source>
            <translation>ماريو: يسار</translation>
        </message>
        <message>
            <source>Mario: derecha</source>
            <translation>ماريو: يمين</translation>
        </message>
        <message>
            <source>Mario: entrar</source>
            <extracomment>A key's action: Mario goes through a door.</extracomment>
            <translation>ماريو: دخول</translation>
        </message>
        <message>
            <source>Mario: usar ítem</source>
            <translation>ماريو: استخدام أداة</translation>
        </message>
        <message>
            <source>Mario: trampa</source>
            <extracomment>A key's action: Mario slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>ماريو: مقلب</translation>
        </message>
        <message>
            <source>Luigi: izquierda</source>
            <translation>لويجي: يسار</translation>
        </message>
        <message>
            <source>Luigi: derecha</source>
            <translation>لويجي: يمين</translation>
        </message>
        <message>
            <source>Luigi: entrar</source>
            <extracomment>A key's action: Luigi goes through a door.</extracomment>
            <translation>لويجي: دخول</translation>
        </message>
        <message>
            <source>Luigi: usar ítem</source>
            <translation>لويجي: استخدام أداة</translation>
        </message>
        <message>
            <source>Luigi: trampa</source>
            <extracomment>A key's action: Luigi slams a door, pulls a lever or shoves. A noun.</extracomment>
            <translation>لويجي: مقلب</translation>
        </message>
        <message>
            <source>Plantar C4</source>
            <extracomment>A button, and its key's action: lay an explosive charge.</extracomment>
            <translation>زرع C4</translation>
        </message>
        <message>
            <source>Esperar</source>
            <extracomment>A button, and its key's action: let a turn pass while Snake hides in a locker.</extracomment>
            <translation>انتظار</translation>
        </message>
        <message>
            <source>Estudiar</source>
            <extracomment>A button, and its key's action: plan a route and see what enemies would do. A verb.</extracomment>
            <translation>تخطيط</translation>
        </message>
        <message>
            <source>Recorrer la ruta</source>
            <translation>تنفيذ المسار</translation>
        </message>
        <message>
            <source>A</source>
            <comment>gamepad button</comment>
            <translation>A</translation>
        </message>
        <message>
            <source>B</source>
            <comment>gamepad button</comment>
            <translation>B</translation>
        </message>
        <message>
            <source>X</source>
            <comment>gamepad button</comment>
            <translation>X</translation>
        </message>
        <message>
            <source>Y</source>
            <comment>gamepad button</comment>
            <translation>Y</translation>
        </message>
        <message>
            <source>LB</source>
            <comment>gamepad button</comment>
            <translation>LB</translation>
        </message>
        <message>
            <source>RB</source>
            <comment>gamepad button</comment>
            <translation>RB</translation>
        </message>
        <message>
            <source>Select</source>
            <comment>gamepad button</comment>
            <translation>Select</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>gamepad button</comment>
            <translation>Start</translation>
        </message>
        <message>
            <source>L3</source>
            <comment>gamepad button</comment>
            <translation>L3</translation>
        </message>
        <message>
            <source>R3</source>
            <comment>gamepad button</comment>
            <translation>R3</translation>
        </message>
        <message>
            <source>LT</source>
            <comment>gamepad button</comment>
            <translation>LT</translation>
        </message>
        <message>
            <source>RT</source>
            <comment>gamepad button</comment>
            <translation>RT</translation>
        </message>
        <message>
            <source>&amp;Restaurar las teclas</source>
            <translation>استعادة المفاتيح (&amp;R)</translation>
        </message>
        <message>
            <source>Acción</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>الإجراء</translation>
        </message>
        <message>
            <source>Tecla</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>المفتاح</translation>
        </message>
        <message>
            <source>Alternativa</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>البديل</translation>
        </message>
        <message>
            <source>Joystick</source>
            <extracomment>A column's heading: an action, its key, its second key, and its button on a pad.</extracomment>
            <translation>يد التحكم</translation>
        </message>
        <message>
            <source>Teclas de cada acción</source>
            <translation>مفاتيح كل إجراء</translation>
        </message>
        <message>
            <source>Hacé clic en una tecla, o elegila y tocá Enter, para cambiarla. Supr borra una alternativa.</source>
            <translation>لتغيير مفتاح انقره، أو حدده واضغط Enter. ولمسح البديل اضغط Delete.</translation>
        </message>
        <message>
            <source>Los botones del joystick se cambian igual.</source>
            <translation>تُغيَّر أزرار يد التحكم بالطريقة نفسها.</translation>
        </message>
        <message>
            <source>Todos los juegos</source>
            <translation>كل الألعاب</translation>
        </message>
        <message>
            <source>Tocá el botón nuevo del joystick para «%1», o Esc para dejarlo como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>اضغط زر يد التحكم الجديد للإجراء «%1»، أو Esc لتركه كما هو.</translation>
        </message>
        <message>
            <source>Tocá la tecla nueva para «%1», o Esc para dejarla como está.</source>
            <extracomment>%1 is the action whose key or button is being changed, such as &quot;Undo&quot;.</extracomment>
            <translation>اضغط المفتاح الجديد للإجراء «%1»، أو Esc لتركه كما هو.</translation>
        </message>
        <message>
            <source>%1 y %2 intercambiaron lo que hacen.</source>
            <extracomment>%1 and %2 are the names of two gamepad buttons.</extracomment>
            <translation>تبادل الزران %1 و%2 وظيفتيهما.</translation>
        </message>
        <message>
            <source>&amp;General</source>
            <extracomment>The settings tab with language, sound and speed.</extracomment>
            <translation>عام (&amp;G)</translation>
        </message>
        <message>
            <source>C&amp;ontroles</source>
            <extracomment>The settings tab with the keys and gamepad buttons.</extracomment>
            <translation>التحكم (&amp;O)</translation>
        </message>
        <message>
            <source>&amp;Idioma:</source>
            <extracomment>The caption of the choice of the program's language.</extracomment>
            <translation>اللغة (&amp;L):</translation>
        </message>
        <message>
            <source>&amp;Música:</source>
            <extracomment>The caption of the slider for the music's volume.</extracomment>
            <translation>الموسيقى (&amp;M):</translation>
        </message>
        <message>
            <source>&amp;Efectos:</source>
            <extracomment>The caption of the slider for the volume of sound effects.</extracomment>
            <translation>المؤثرات (&amp;E):</translation>
        </message>
        <message>
            <source>&amp;Silenciar todo</source>
            <translation>كتم كل الأصوات (&amp;U)</translation>
        </message>
        <message>
            <source>&amp;Animaciones:</source>
            <extracomment>The caption of the choice of animation speed: slow, normal, fast or none.</extracomment>
            <translation>الحركات (&amp;A):</translation>
        </message>
        <message>
            <source>Lentas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>بطيئة</translation>
        </message>
        <message>
            <source>Normales</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations' speed.</extracomment>
            <translation>عادية</translation>
        </message>
        <message>
            <source>Rápidas</source>
            <extracomment>A choice under &quot;Animations:&quot;; it describes the animations.</extracomment>
            <translation>سريعة</translation>
        </message>
        <message>
            <source>Ninguna</source>
            <extracomment>Kinds of exit to deal.</extracomment>
            <translation>بلا</translation>
        </message>
        <message>
            <source>Ritmo de La &amp;Torre:</source>
            <translation>سرعة البرج (&amp;T):</translation>
        </message>
        <message>
            <source>Normal</source>
            <extracomment>A choice of The Tower's pace: full speed. It describes the pace.</extracomment>
            <translation>عادية</translation>
        </message>
        <message>
            <source>Tranquilo</source>
            <extracomment>A choice of The Tower's pace: somewhat slower than normal. It describes the pace.</extracomment>
            <translation>هادئة</translation>
        </message>
        <message>
            <source>Lento, para los más chicos</source>
            <translation>بطيئة، للصغار</translation>
        </message>
        <message>
            <source>Mostrar las coor&amp;denadas</source>
            <translation>إظهار الإحداثيات (&amp;D)</translation>
        </message>
        <message>
            <source>A&amp;brir todos los niveles de las campañas</source>
            <translation>فتح كل مراحل الحملات (&amp;V)</translation>
        </message>
        <message>
            <source>Espacio</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.
What is printed on the space bar.</extracomment>
            <translation>Space</translation>
        </message>
        <message>
            <source>Esc</source>
            <extracomment>In the list of shortcuts: what is done on the canvas, and the keys that do it.
What is printed on the Esc key.</extracomment>
            <translation>Esc</translation>
        </message>
        <message>
            <source>Num %1</source>
            <extracomment>A key of the numeric keypad. %1 is its sign, such as +.</extracomment>
            <translation>Num %1</translation>
        </message>
        <message>
            <source>Ctrl</source>
            <extracomment>What is printed on the Ctrl key.</extracomment>
            <translation>Ctrl</translation>
        </message>
        <message>
            <source>Mayús</source>
            <extracomment>What is printed on the Shift key.</extracomment>
            <translation>Shift</translation>
        </message>
        <message>
            <source>Enter</source>
            <extracomment>What is printed on the Enter key.</extracomment>
            <translation>Enter</translation>
        </message>
    </context>
    <context>
        <name>13 Menu bar</name>
        <message>
            <source>Hubo un problema con tus datos guardados.</source>
            <translation>حدثت مشكلة في بياناتك المحفوظة.</translation>
        </message>
        <message>
            <source>&amp;Archivo</source>
            <extracomment>The title of the File menu in the menu bar. A noun.</extracomment>
            <translation>ملف (&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Abrir un nivel o una partida…</source>
            <translation>فتح مرحلة أو تسجيل (&amp;O)…</translation>
        </message>
        <message>
            <source>Mis &amp;niveles</source>
            <translation>مراحلي (&amp;L)</translation>
        </message>
        <message>
            <source>&amp;Guardar la partida…</source>
            <translation>حفظ التسجيل (&amp;S)…</translation>
        </message>
        <message>
            <source>Guardar un GI&amp;F…</source>
            <translation>حفظ صورة GIF (&amp;G)…</translation>
        </message>
        <message>
            <source>&amp;Editor de niveles</source>
            <translation>محرر المراحل (&amp;E)</translation>
        </message>
        <message>
            <source>Editar este ni&amp;vel</source>
            <translation>تعديل هذه المرحلة (&amp;H)</translation>
        </message>
        <message>
            <source>&amp;Salir</source>
            <extracomment>A menu command that closes the program.</extracomment>
            <translation>خروج (&amp;Q)</translation>
        </message>
        <message>
            <source>&amp;Juego</source>
            <extracomment>The title of the menu with Pause, Restart and other commands for the game in play.</extracomment>
            <translation>لعبة (&amp;G)</translation>
        </message>
        <message>
            <source>&amp;Pausa</source>
            <extracomment>A menu command that pauses the game.</extracomment>
            <translation>إيقاف (&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Reiniciar</source>
            <extracomment>A menu command that starts the same level again from the beginning.</extracomment>
            <translation>إعادة البدء (&amp;R)</translation>
        </message>
        <message>
            <source>&amp;Copiar la semilla</source>
            <extracomment>A menu command. The seed is the number from which a random game was made.</extracomment>
            <translation>نسخ البذرة (&amp;C)</translation>
        </message>
        <message>
            <source>Copiar el có&amp;digo para compartir</source>
            <translation>نسخ رمز المشاركة (&amp;D)</translation>
        </message>
        <message>
            <source>P&amp;egar un código</source>
            <translation>لصق رمز (&amp;T)</translation>
        </message>
        <message>
            <source>&amp;Menú principal</source>
            <translation>القائمة الرئيسية (&amp;M)</translation>
        </message>
        <message>
            <source>&amp;Opciones</source>
            <extracomment>The title of the menu with full screen, mute and the settings.</extracomment>
            <translation>خيارات (&amp;O)</translation>
        </message>
        <message>
            <source>&amp;Pantalla completa</source>
            <translation>ملء الشاشة (&amp;F)</translation>
        </message>
        <message>
            <source>&amp;Silenciar</source>
            <extracomment>A menu switch that turns all sound off. A verb.</extracomment>
            <translation>كتم الصوت (&amp;M)</translation>
        </message>
        <message>
            <source>Mostrar las &amp;coordenadas</source>
            <translation>إظهار الإحداثيات (&amp;C)</translation>
        </message>
        <message>
            <source>&amp;Ajustes…</source>
            <extracomment>A menu command that opens the settings window.</extracomment>
            <translation>الإعدادات (&amp;S)…</translation>
        </message>
        <message>
            <source>Abrir un nivel o una partida</source>
            <translation>فتح مرحلة أو تسجيل</translation>
        </message>
        <message>
            <source>Niveles y partidas (%1)</source>
            <extracomment>A file type in a file dialog. %1 lists its file patterns; keep the parentheses.</extracomment>
            <translation>المراحل والتسجيلات (%1)</translation>
        </message>
        <message>
            <source>Todos los archivos (%1)</source>
            <extracomment>A file type in a file dialog. %1 is its pattern, an asterisk; keep the parentheses.</extracomment>
            <translation>كل الملفات (%1)</translation>
        </message>
        <message>
            <source>Guardar la partida</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>حفظ التسجيل</translation>
        </message>
        <message>
            <source>Partidas (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 lists patterns, such as *.partida.</extracomment>
            <translation>التسجيلات (%1)</translation>
        </message>
        <message>
            <source>Armando el GIF…</source>
            <translation>جارٍ إنشاء صورة GIF…</translation>
        </message>
        <message>
            <source>Guardar un GIF</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>حفظ صورة GIF</translation>
        </message>
        <message>
            <source>GIF animado (%1)</source>
            <extracomment>A file dialog's title, and its kind of file. %1 is *.gif.</extracomment>
            <translation>صورة GIF متحركة (%1)</translation>
        </message>
        <message>
            <source>Calles de Halloween</source>
            <translation>شوارع الهالوين</translation>
        </message>
        <message>
            <source>%1%</source>
            <extracomment>A percentage. %1 is its number.</extracomment>
            <translation>%1%</translation>
        </message>
        <message>
            <source>A&amp;yuda</source>
            <extracomment>A menu's title, in both windows.</extracomment>
            <translation>مساعدة (&amp;P)</translation>
        </message>
        <message>
            <source>&amp;Guía y manual</source>
            <translation>الدليل والكتيّب (&amp;G)</translation>
        </message>
        <message>
            <source>Guía en español y manual en inglés</source>
            <translation>دليل بالإسبانية وكتيّب بالإنجليزية</translation>
        </message>
        <message>
            <source>Páginas</source>
            <extracomment>The list of the manual's pages.</extracomment>
            <translation>الصفحات</translation>
        </message>
        <message>
            <source>Guía en español</source>
            <translation>دليل بالإسبانية</translation>
        </message>
        <message>
            <source>Las reglas</source>
            <translation>القواعد</translation>
        </message>
        <message>
            <source>El editor</source>
            <translation>المحرر</translation>
        </message>
        <message>
            <source>Diseñar un mapa</source>
            <translation>تصميم خريطة</translation>
        </message>
        <message>
            <source>Campañas</source>
            <extracomment>A page of the manual, on making and sharing them.</extracomment>
            <translation>الحملات</translation>
        </message>
        <message>
            <source>Páginas web</source>
            <translation>صفحات الويب</translation>
        </message>
        <message>
            <source>Archivos</source>
            <extracomment>A page of the manual, on file formats and the command line.</extracomment>
            <translation>الملفات</translation>
        </message>
        <message>
            <source>Cómo traducir</source>
            <translation>الترجمة</translation>
        </message>
        <message>
            <source>juego</source>
            <extracomment>A part of a translation: all that players see, but for the stories.</extracomment>
            <translation>اللعبة</translation>
        </message>
        <message>
            <source>historias</source>
            <extracomment>A part of a translation: the campaigns' names, tips and scenes.</extracomment>
            <translation>القصص</translation>
        </message>
        <message>
            <source>editor</source>
            <extracomment>A part of a translation: the level editor and the command line.</extracomment>
            <translation>المحرر</translation>
        </message>
        <message>
            <source>&amp;Idioma</source>
            <extracomment>The title of the menu for choosing the program's language.</extracomment>
            <translation>اللغة (&amp;L)</translation>
        </message>
        <message>
            <source>Las traducciones incluidas son de un modelo de IA</source>
            <translation>الترجمات المضمّنة من إعداد نموذج ذكاء اصطناعي</translation>
        </message>
        <message>
            <source>Ninguna persona las revisó. Si ves un error, la guía y el manual cuentan cómo corregirlo.</source>
            <translation>لم يراجعها إنسان. إن رأيت خطأ فالدليل والكتيّب يشرحان طريقة تصحيحه.</translation>
        </message>
        <message>
            <source>Modo de traducción</source>
            <translation>وضع المترجم</translation>
        </message>
        <message>
            <source>Guardar la plantilla para traducir…</source>
            <translation>حفظ قالب الترجمة…</translation>
        </message>
        <message>
            <source>Abrir la carpeta de traducciones</source>
            <translation>فتح مجلد الترجمات</translation>
        </message>
    </context>
    <context>
        <name>14 Web page</name>
        <message>
            <source>No se puede ganar.</source>
            <extracomment>A level's verdict. %1 is a sentence that says what stands in the way.</extracomment>
            <translation>لا يمكن الفوز فيها.</translation>
        </message>
        <message>
            <source>Esto es un juego, y una vista previa no lo puede correr. Abrí el archivo con un navegador, como Chrome o Firefox, con JavaScript activado. Si tu teléfono no lo ofrece, como pasa en un iPhone, pedile a quien te lo mandó que lo publique y te pase el enlace.</source>
            <translation>هذه لعبة، ولا يمكن تشغيلها في المعاينة. افتح الملف في متصفح مثل Chrome أو Firefox مع تفعيل JavaScript. وإن لم يُتح هاتفك ذلك، كما في iPhone، فاطلب ممن أرسلها أن ينشرها ويرسل إليك الرابط.</translation>
        </message>
        <message>
            <source>Este navegador no puede abrir el juego. Actualizalo o probá con otro. Si tampoco anda, puede que el archivo haya llegado cortado.</source>
            <translation>لا يستطيع هذا المتصفح فتح اللعبة. حدّثه أو جرّب غيره. وإن لم ينفع ذلك فربما وصل الملف ناقصًا.</translation>
        </message>
        <message>
            <source>Idioma</source>
            <extracomment>The name of a list for choosing a language.</extracomment>
            <translation>اللغة</translation>
        </message>
        <message>
            <source>Teclas</source>
            <extracomment>A heading over a list of keyboard keys and shortcuts.</extracomment>
            <translation>المفاتيح</translation>
        </message>
        <message>
            <source>Ganado</source>
            <extracomment>For screen readers: a level on the map that the player has won.</extracomment>
            <translation>تم الفوز</translation>
        </message>
        <message>
            <source>Ver casa</source>
            <translation>معاينة بيت</translation>
        </message>
        <message>
            <source>Botín: %1. Meta: %2.</source>
            <extracomment>%1 is the candy collected so far, and %2 the most that can be had on this street.</extracomment>
            <translation>الغنيمة: %1. الهدف: %2.</translation>
        </message>
        <message>
            <source>%1. Tocá otra vez para ir.</source>
            <extracomment>%1 sums up the walk to the tapped cell, such as &quot;5 steps&quot; or &quot;5 steps: +8&quot;.</extracomment>
            <translation>%1. المس مرة أخرى للذهاب.</translation>
        </message>
        <message numerus="yes">
            <source>No alcanzó: %n caramelo(s)</source>
            <extracomment>The title of a night's ending. %n is the candy collected, too little for a star.</extracomment>
            <translation>
                <numerusform>لا يكفي: %n من قطع الحلوى</numerusform>
                <numerusform>لا يكفي: قطعة حلوى واحدة</numerusform>
                <numerusform>لا يكفي: قطعتا حلوى</numerusform>
                <numerusform>لا يكفي: %n قطع حلوى</numerusform>
                <numerusform>لا يكفي: %n قطعة حلوى</numerusform>
                <numerusform>لا يكفي: %n قطعة حلوى</numerusform>
            </translation>
        </message>
        <message>
            <source>La próxima estrella es con %1. Se puede llegar a %2.</source>
            <extracomment>%1 is the total candy that earns the next star, and %2 the most to be had.</extracomment>
            <translation>النجمة التالية عند %1. ويمكن الوصول إلى %2.</translation>
        </message>
        <message>
            <source>Este nivel no se puede jugar.</source>
            <translation>هذه المرحلة غير صالحة للعب.</translation>
        </message>
        <message>
            <source>Empezado</source>
            <extracomment>Marks a level that the player has begun and not finished.</extracomment>
            <translation>لم تكتمل</translation>
        </message>
        <message>
            <source>Estrellas: %1 de %2</source>
            <extracomment>%1 is the stars earned in a pack, and %2 the most that it offers.</extracomment>
            <translation>النجوم: %1 من %2</translation>
        </message>
        <message>
            <source>Sonido: no</source>
            <translation>الصوت: لا</translation>
        </message>
        <message>
            <source>Sonido: sí</source>
            <translation>الصوت: نعم</translation>
        </message>
        <message>
            <source>Este navegador no deja guardar: tu progreso y la partida en curso se pierden al cerrar o recargar la página.</source>
            <translation>لا يسمح هذا المتصفح بالحفظ: يضيع تقدمك والجولة الجارية عند إغلاق الصفحة أو إعادة تحميلها.</translation>
        </message>
        <message>
            <source>De %1</source>
            <extracomment>%1 is the name of a level pack's author.</extracomment>
            <translation>تأليف %1</translation>
        </message>
        <message>
            <source>El nivel que estabas jugando cambió en esta edición, y empieza de nuevo.</source>
            <translation>تغيّرت في هذا الإصدار المرحلة التي كنت تلعبها، وستبدأ من جديد.</translation>
        </message>
        <message>
            <source>Las reglas están en el menú.</source>
            <translation>القواعد في القائمة.</translation>
        </message>
        <message>
            <source>Ver todo el nivel</source>
            <translation>عرض المرحلة كلها</translation>
        </message>
        <message>
            <source>Este nivel no tiene consejo.</source>
            <translation>لا نصيحة لهذه المرحلة.</translation>
        </message>
        <message>
            <source>Tocá una puerta de tu piso para ir y entrar, o usá los botones.</source>
            <translation>المس بابًا في طابقك لتذهب إليه وتدخله، أو استخدم الأزرار.</translation>
        </message>
        <message>
            <source>Deslizá el dedo para dar un paso, o tocá adónde querés ir.</source>
            <translation>اسحب بإصبعك لتخطو خطوة، أو المس المكان الذي تريده.</translation>
        </message>
        <message>
            <source>Próximo nivel</source>
            <translation>المرحلة التالية</translation>
        </message>
        <message>
            <source>El código es largo para un chat: mejor mandá el archivo.</source>
            <translation>الرمز أطول من أن يُرسل في محادثة: الأفضل أن ترسل الملف.</translation>
        </message>
        <message>
            <source>Este navegador no deja copiar desde un botón. El código quedó marcado, para que lo copies vos.</source>
            <translation>لا يسمح هذا المتصفح بالنسخ بزر. الرمز محدد الآن لتنسخه بنفسك.</translation>
        </message>
        <message>
            <source>Mandá el archivo que se descargó. Si no se descargó nada, copiá el código.</source>
            <translation>أرسل الملف الذي نُزّل. وإن لم يُنزَّل شيء فانسخ الرمز.</translation>
        </message>
        <message>
            <source>Copiá el código y pegalo en un mensaje para quien hizo el juego.</source>
            <translation>انسخ الرمز والصقه في رسالة إلى مؤلف اللعبة.</translation>
        </message>
        <message>
            <source>El código</source>
            <translation>الرمز</translation>
        </message>
        <message>
            <source>Repetí el paso para darlo.</source>
            <translation>كرر الخطوة لتنفيذها.</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo.</source>
            <translation>اختر خطوة لمعاينتها، وكررها لتنفيذها.</translation>
        </message>
        <message>
            <source>Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4.</source>
            <translation>اختر خطوة لمعاينتها، وكررها لتنفيذها. في المنطقة الزرقاء يسمع الحارس انفجار C4.</translation>
        </message>
        <message>
            <source>Sin pistas, serían tres estrellas.</source>
            <translation>لولا التلميحات لنلت ثلاث نجوم.</translation>
        </message>
        <message>
            <source>Jugar contra el bot</source>
            <translation>اللعب ضد البوت</translation>
        </message>
        <message>
            <source>Jugar de a dos</source>
            <translation>لاعبان</translation>
        </message>
        <message>
            <source>Piso %1 de %2, puerta %3 de %4.</source>
            <extracomment>%1 is the racer's storey, out of %2; %3 is the door he is at, of that storey's %4.</extracomment>
            <translation>الطابق %1 من %2، الباب %3 من %4.</translation>
        </message>
        <message>
            <source>Esta torre cuenta solo si le ganás a su bot.</source>
            <translation>لا يُحتسب هذا البرج إلا إذا غلبت البوت الخاص به.</translation>
        </message>
        <message>
            <source>Vos</source>
            <extracomment>A tag over the player's own racer during the countdown.</extracomment>
            <translation>أنت</translation>
        </message>
        <message>
            <source>Para recorrer el nivel de oído, usá «Mirar», «Qué hay cerca» y «Qué pasa con cada paso».</source>
            <translation>لاستكشاف المرحلة بالسمع استخدم «استطلاع» و«ماذا حولي» و«نتيجة كل خطوة».</translation>
        </message>
        <message>
            <source>Pedí otra pista y te digo el próximo paso.</source>
            <translation>اطلب تلميحًا آخر لأخبرك بالخطوة التالية.</translation>
        </message>
        <message>
            <source>A este aparato no le alcanzó la memoria para buscar una pista.</source>
            <translation>لم تكفِ ذاكرة هذا الجهاز للبحث عن تلميح.</translation>
        </message>
        <message>
            <source>Ahí se termina el nivel.</source>
            <translation>هناك تنتهي المرحلة.</translation>
        </message>
    </context>
    <context>
        <name>15 Errors in a level or a file</name>
        <message>
            <source>El límite es de %1 caracteres.</source>
            <extracomment>%1 is the most characters that a name or other text may have.</extracomment>
            <translation>الحد الأقصى لعدد الأحرف: %1.</translation>
        </message>
        <message>
            <source>El límite de un archivo es de %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a file, in mebibytes.</extracomment>
            <translation>الحد الأقصى لحجم الملف: %1 ميبيبايت.</translation>
        </message>
        <message>
            <source>No se puede leer: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>تعذرت القراءة: %1</translation>
        </message>
        <message>
            <source>Una casa necesita al menos un habitante.</source>
            <translation>يحتاج البيت إلى ساكن واحد على الأقل.</translation>
        </message>
        <message>
            <source>Una pieza queda fuera del mapa. Agrandá el mapa o quitala.</source>
            <translation>هناك قطعة خارج الخريطة. كبّر الخريطة أو أزل القطعة.</translation>
        </message>
        <message>
            <source>Una cámara tiene que estar sobre una pared, y sola.</source>
            <translation>يجب أن تكون الكاميرا على جدار، ووحدها.</translation>
        </message>
        <message>
            <source>Esta pieza necesita una celda de suelo libre. Movela o borrala.</source>
            <translation>تحتاج هذه القطعة إلى مربع أرضية خالٍ. انقلها أو احذفها.</translation>
        </message>
        <message>
            <source>Un circuito no tiene placa. Arrastrá una hasta su compuerta.</source>
            <translation>هناك دارة بلا لوح. اسحب لوحًا إلى بوابتها.</translation>
        </message>
        <message>
            <source>Un circuito no tiene compuerta. Arrastrá desde su placa.</source>
            <translation>هناك دارة بلا بوابة. اسحب من لوحها.</translation>
        </message>
        <message>
            <source>Una ronda no empieza en un guardia. Poné uno en su primera esquina, o quitala.</source>
            <translation>هناك دورية لا تبدأ بحارس. ضع حارسًا عند زاويتها الأولى أو أزلها.</translation>
        </message>
        <message>
            <source>El guardia tiene más de una ronda. Dejale una sola.</source>
            <translation>للحارس أكثر من دورية. أبقِ واحدة فقط.</translation>
        </message>
        <message>
            <source>Una ronda se sale del mapa. Mové esa esquina o agrandá el mapa.</source>
            <translation>هناك دورية تخرج من الخريطة. انقل تلك الزاوية أو كبّر الخريطة.</translation>
        </message>
        <message>
            <source>Una ronda llega acá en diagonal. Alineá esta esquina con la anterior.</source>
            <translation>تصل دورية إلى هنا قطريًا. حاذِ هذه الزاوية مع سابقتها.</translation>
        </message>
        <message>
            <source>Una pared o una salida le corta el paso a una ronda. Quitala o desviá la ronda.</source>
            <translation>جدار أو مخرج يقطع طريق دورية. أزله أو غيّر طريقها.</translation>
        </message>
        <message>
            <source>Un casillero o un conducto le corta el paso a una ronda. Quitalo o desviá la ronda.</source>
            <translation>خزانة أو أنبوب في طريق دورية. أخلِ طريقها أو غيّره.</translation>
        </message>
        <message>
            <source>Falta Snake. Ponelo en el mapa o repartilo al azar.</source>
            <translation>سنيك غير موجود. ضعه في الخريطة أو وزّعه عشوائيًا.</translation>
        </message>
        <message>
            <source>Hay más de un Snake. Dejá uno solo.</source>
            <translation>هناك أكثر من سنيك. أبقِ واحدًا فقط.</translation>
        </message>
        <message>
            <source>Falta la salida. Ponela en el mapa o repartila al azar.</source>
            <translation>المخرج غير موجود. ضعه في الخريطة أو وزّعه عشوائيًا.</translation>
        </message>
        <message>
            <source>Hay más de una salida. Dejá una sola.</source>
            <translation>هناك أكثر من مخرج. أبقِ واحدًا فقط.</translation>
        </message>
        <message>
            <source>Hay más de un Metal Gear. Dejá uno solo.</source>
            <translation>هناك أكثر من ميتال جير. أبقِ واحدًا فقط.</translation>
        </message>
        <message>
            <source>Esta cámara ve a Snake al empezar. Girala, o poné algo en el medio.</source>
            <translation>هذه الكاميرا ترى سنيك عند البداية. أدرها أو ضع شيئًا بينهما.</translation>
        </message>
        <message>
            <source>Un enemigo empieza pegado a Snake. Alejalo una celda.</source>
            <translation>هناك عدو يبدأ ملاصقًا لسنيك. أبعده مربعًا.</translation>
        </message>
        <message>
            <source>No hay lugar para repartir todo. Agrandá el mapa o repartí menos cosas.</source>
            <translation>لا مكان لتوزيع كل شيء. كبّر الخريطة أو وزّع أشياء أقل.</translation>
        </message>
        <message>
            <source>Una torre necesita al menos dos pisos. Agregá uno.</source>
            <translation>يحتاج البرج إلى طابقين على الأقل. أضف طابقًا.</translation>
        </message>
        <message>
            <source>Falta la puerta dorada. Ponela en el último piso.</source>
            <translation>الباب الذهبي غير موجود. ضعه في الطابق الأخير.</translation>
        </message>
        <message>
            <source>Hay más de una puerta dorada. Dejá una sola.</source>
            <translation>هناك أكثر من باب ذهبي. أبقِ واحدًا فقط.</translation>
        </message>
        <message>
            <source>La puerta dorada no está en el último piso. Bajala.</source>
            <translation>الباب الذهبي ليس في الطابق الأخير. أنزله.</translation>
        </message>
        <message>
            <source>La puerta no lleva a ningún lado. Unila con otra.</source>
            <translation>الباب لا يؤدي إلى أي مكان. اربطه بباب آخر.</translation>
        </message>
        <message>
            <source>La puerta lleva a sí misma. Unila con otra.</source>
            <translation>الباب يؤدي إلى نفسه. اربطه بباب آخر.</translation>
        </message>
        <message>
            <source>La puerta lleva hacia arriba. Unila con una de su piso o de más abajo.</source>
            <translation>الباب يؤدي إلى الأعلى. اربطه بباب في طابقه أو أسفل منه.</translation>
        </message>
        <message>
            <source>La puerta lleva a una que no existe. Unila con otra.</source>
            <translation>الباب يؤدي إلى باب غير موجود. اربطه بباب آخر.</translation>
        </message>
        <message>
            <source>Ninguna puerta lleva al piso siguiente. Uní una con ese piso.</source>
            <translation>لا باب يؤدي إلى الطابق التالي. اربط بابًا بذلك الطابق.</translation>
        </message>
        <message>
            <source>Solo se baja por un candado, y quien no tenga la llave quedaría encerrado. Uní otra puerta con el piso siguiente.</source>
            <translation>لا نزول إلا عبر قفل، ومن ليس معه المفتاح سيبقى محبوسًا. اربط بابًا آخر بالطابق التالي.</translation>
        </message>
        <message>
            <source>La puerta se encima con la anterior. Separalas.</source>
            <translation>الباب يتداخل مع سابقه. باعد بينهما.</translation>
        </message>
        <message>
            <source>La puerta se sale de la plataforma. Movela o ensanchá el piso.</source>
            <translation>الباب يتجاوز المنصة. انقله أو وسّع الطابق.</translation>
        </message>
        <message>
            <source>Una largada queda fuera de la plataforma. Movela o ensanchá el piso.</source>
            <translation>هناك نقطة انطلاق خارج المنصة. انقلها أو وسّع الطابق.</translation>
        </message>
        <message>
            <source>Una palanca necesita una celda sin puerta, y un piso encima. Movela o quitala.</source>
            <translation>تحتاج العتلة إلى مربع بلا باب، وإلى طابق فوقها. انقلها أو أزلها.</translation>
        </message>
        <message>
            <source>Una palanca necesita justo dos puertas con cable en el piso de arriba, y los cables, su palanca.</source>
            <translation>تحتاج العتلة إلى بابين بالضبط موصولين بسلك في الطابق الذي فوقها، وتحتاج الأسلاك إلى عتلتها.</translation>
        </message>
        <message>
            <source>La puerta dorada no lleva herrajes ni cable, y un candado no lleva cable. Quitalo.</source>
            <translation>الباب الذهبي لا يقبل تجهيزات ولا سلكًا، والقفل لا يقبل سلكًا. أزل ذلك.</translation>
        </message>
        <message>
            <source>Nadie puede abrir este candado. Colgá una llave en su piso o más arriba.</source>
            <translation>لا أحد يستطيع فتح هذا القفل. علّق مفتاحًا في طابقه أو أعلى منه.</translation>
        </message>
        <message>
            <source>Falta %1. Ponelo en la calle.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo, whom a street must have.</extracomment>
            <translation>%1 غير موجود. ضعه في الشارع.</translation>
        </message>
        <message>
            <source>Hay más de un %1. Dejá uno solo.</source>
            <extracomment>%1 is the name of a boy, Tito or Rolo.</extracomment>
            <translation>هناك أكثر من %1. أبقِ واحدًا فقط.</translation>
        </message>
        <message>
            <source>Juanita empieza a la izquierda de Tito, y ahí hay un obstáculo. Quitalo o mové a Tito.</source>
            <translation>تبدأ خوانيتا على يسار تيتو، وهناك عائق. أزله أو انقل تيتو.</translation>
        </message>
        <message>
            <source>Esta puerta está a menos de 3 celdas de otra, contando la vuelta a la manzana. Separalas.</source>
            <translation>بين هذا الباب وآخر أقل من 3 مربعات، بحساب الدوران حول الحارة. باعد بينهما.</translation>
        </message>
        <message>
            <source>Un umbral tiene que estar dentro de la calle, y vacío. Mové la casa o despejalo.</source>
            <translation>يجب أن تكون العتبة داخل الشارع وخالية. انقل البيت أو أخلِها.</translation>
        </message>
        <message>
            <source>Un probador necesita una celda propia en la calle, y al menos un disfraz.</source>
            <translation>تحتاج غرفة التبديل إلى مربع خاص بها في الشارع، وإلى زي واحد على الأقل.</translation>
        </message>
        <message>
            <source>La clave «%1» vale %2, y solo admite %3. Ese valor se conserva, sin efecto, hasta que le des otro.</source>
            <extracomment>%1 is a key's name in a JSON file, %2 its wrong value, and %3 the values allowed.</extracomment>
            <translation>قيمة الحقل «%1» هي %2، وهو لا يقبل إلا %3. تبقى القيمة محفوظة بلا أثر حتى تغيّرها.</translation>
        </message>
        <message>
            <source>La clave «%1» es desconocida. Se conserva, pero no tiene efecto.</source>
            <extracomment>%1 is the name of a key in a JSON file.</extracomment>
            <translation>الحقل «%1» غير معروف. يبقى محفوظًا لكن بلا أثر.</translation>
        </message>
        <message>
            <source>El capítulo %1 pide más estrellas de las que se pueden juntar antes. Pedí menos.</source>
            <extracomment>%1 is a chapter's name, already in quotation marks.</extracomment>
            <translation>يطلب الفصل %1 نجومًا أكثر مما يمكن جمعه قبله. اطلب عددًا أقل.</translation>
        </message>
        <message>
            <source>Un retrato o un adorno usa la imagen %1, que el paquete no tiene.</source>
            <extracomment>%1 is a picture's name, already in quotation marks.</extracomment>
            <translation>هناك صورة شخصية أو زينة تستخدم الصورة %1، وهي ليست في الحزمة.</translation>
        </message>
        <message>
            <source>Hay una traducción (%1) de un texto que ya no está: %2</source>
            <extracomment>%1 is a language's code, and %2 a text in quotes.</extracomment>
            <translation>هناك ترجمة (%1) لنص لم يعد موجودًا: %2</translation>
        </message>
        <message>
            <source>Celda (%1,%2): %3</source>
            <extracomment>%1 and %2 are a cell's x and y; %3 is a whole sentence about what is wrong there.</extracomment>
            <translation>المربع (%1,%2): %3</translation>
        </message>
        <message>
            <source>Piso %1: %2</source>
            <extracomment>%1 is the number of a tower's storey, and %2 a whole sentence on what is wrong there.</extracomment>
            <translation>الطابق %1: %2</translation>
        </message>
        <message>
            <source>Piso %1, puerta %2: %3</source>
            <extracomment>%1 and %2 number a storey and its door; %3 is a sentence on what is wrong there.</extracomment>
            <translation>الطابق %1، الباب %2: %3</translation>
        </message>
        <message>
            <source>Es el informe de un jugador. Para leerlo, abrí su paquete en el editor y pegalo ahí.</source>
            <translation>هذا تقرير لاعب. لقراءته افتح حزمته في المحرر والصقه هناك.</translation>
        </message>
        <message>
            <source>Este JSON no es un archivo de Puertas.</source>
            <translation>ملف JSON هذا ليس من ملفات Puertas.</translation>
        </message>
        <message>
            <source>Falta la clave «%1».</source>
            <extracomment>%1 is the name or path of a key in a JSON file.</extracomment>
            <translation>الحقل «%1» مفقود.</translation>
        </message>
        <message>
            <source>Es una partida, no un nivel.</source>
            <translation>هذا تسجيل، لا مرحلة.</translation>
        </message>
        <message>
            <source>No es un nivel, una partida ni un tablero de texto. Un tablero de texto lleva una fila por línea y un símbolo por celda: . # % H P S * M L o C.</source>
            <translation>هذا ليس مرحلة ولا تسجيلًا ولا رقعة نصية. في الرقعة النصية صف في كل سطر وعلامة لكل مربع: . # % H P S * M L أو C.</translation>
        </message>
        <message>
            <source>La partida del código no es de ese nivel, y se descartó.</source>
            <translation>التسجيل الذي في الرمز لا يخص تلك المرحلة، فاستُبعد.</translation>
        </message>
        <message>
            <source>Se pasó por alto una partida sin nivel: para mirarla, pegá su código solo.</source>
            <translation>أُهمل تسجيل بلا مرحلة: لمشاهدته الصق رمزه وحده.</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n partida(s) entre los códigos. El editor las dibuja; para mirar una, pegá su código solo.</source>
            <extracomment>%n is how many of the pasted share codes hold a recorded run rather than a level.</extracomment>
            <translation>
                <numerusform>لا تسجيلات بين الرموز.</numerusform>
                <numerusform>بين الرموز تسجيل واحد. المحرر يرسمه؛ ولمشاهدته الصق رمزه وحده.</numerusform>
                <numerusform>بين الرموز تسجيلان. المحرر يرسمهما؛ ولمشاهدة أحدهما الصق رمزه وحده.</numerusform>
                <numerusform>بين الرموز %n تسجيلات. المحرر يرسمها؛ ولمشاهدة أحدها الصق رمزه وحده.</numerusform>
                <numerusform>بين الرموز %n تسجيلًا. المحرر يرسمها؛ ولمشاهدة أحدها الصق رمزه وحده.</numerusform>
                <numerusform>بين الرموز %n تسجيل. المحرر يرسمها؛ ولمشاهدة أحدها الصق رمزه وحده.</numerusform>
            </translation>
        </message>
        <message>
            <source>De un paquete se tomaron solo los niveles: para tenerlo entero, abrilo aparte.</source>
            <translation>أُخذت من إحدى الحزم مراحلها فقط: للحصول عليها كاملة افتحها وحدها.</translation>
        </message>
        <message>
            <source>No es JSON, y las líneas anteriores sí.</source>
            <translation>هذا ليس JSON، بخلاف الأسطر السابقة.</translation>
        </message>
        <message>
            <source>El resto del texto no se pudo leer como un tablero. %1</source>
            <extracomment>%1 is a whole sentence with the reason. A board is a Snake map typed as text.</extracomment>
            <translation>تعذرت قراءة بقية النص على أنها رقعة. %1</translation>
        </message>
        <message>
            <source>Tiene varios códigos. Guardá el de cada partida en su propio archivo.</source>
            <translation>فيه عدة رموز. احفظ رمز كل تسجيل في ملف مستقل.</translation>
        </message>
        <message>
            <source>Es un paquete, no una partida.</source>
            <translation>هذه حزمة، لا تسجيل.</translation>
        </message>
        <message>
            <source>Es un nivel, no una partida.</source>
            <translation>هذه مرحلة، لا تسجيل.</translation>
        </message>
        <message>
            <source>No es texto en UTF-8. Si es un nivel, guardalo con esa codificación.</source>
            <translation>هذا ليس نصًا بترميز UTF-8. إن كان مرحلة فاحفظه بهذا الترميز.</translation>
        </message>
        <message numerus="yes">
            <source>Tiene %n nivel(es) en un paquete o una lista, y hace falta uno suelto. «puertas levels» los escribe, uno por línea.</source>
            <extracomment>%n is the levels in the file given. &quot;puertas levels&quot; is a command: keep it as it is.</extracomment>
            <translation>
                <numerusform>فيه %n مرحلة ضمن حزمة أو قائمة، والمطلوب مرحلة منفردة. الأمر «puertas levels» يكتب كل مرحلة في سطر.</numerusform>
                <numerusform>فيه مرحلة واحدة ضمن حزمة أو قائمة، والمطلوب مرحلة منفردة. الأمر «puertas levels» يكتب كل مرحلة في سطر.</numerusform>
                <numerusform>فيه مرحلتان ضمن حزمة أو قائمة، والمطلوب مرحلة منفردة. الأمر «puertas levels» يكتب كل مرحلة في سطر.</numerusform>
                <numerusform>فيه %n مراحل ضمن حزمة أو قائمة، والمطلوب مرحلة منفردة. الأمر «puertas levels» يكتب كل مرحلة في سطر.</numerusform>
                <numerusform>فيه %n مرحلة ضمن حزمة أو قائمة، والمطلوب مرحلة منفردة. الأمر «puertas levels» يكتب كل مرحلة في سطر.</numerusform>
                <numerusform>فيه %n مرحلة ضمن حزمة أو قائمة، والمطلوب مرحلة منفردة. الأمر «puertas levels» يكتب كل مرحلة في سطر.</numerusform>
            </translation>
        </message>
        <message>
            <source>El archivo no existe.</source>
            <translation>الملف غير موجود.</translation>
        </message>
        <message>
            <source>Es una carpeta, no un archivo.</source>
            <translation>هذا مجلد، لا ملف.</translation>
        </message>
        <message>
            <source>Es un tubo o un dispositivo, no un archivo.</source>
            <translation>هذه قناة بيانات أو جهاز، لا ملف.</translation>
        </message>
        <message>
            <source>No se puede guardar: %1</source>
            <extracomment>Said of a file. %1 is the system's error message.</extracomment>
            <translation>تعذر الحفظ: %1</translation>
        </message>
        <message>
            <source>No se pudo escribir todo; puede que el disco esté lleno. El archivo quedó como estaba.</source>
            <translation>تعذرت كتابة كل شيء؛ ربما امتلأ القرص. بقي الملف كما كان.</translation>
        </message>
        <message>
            <source>El archivo queda como está.</source>
            <translation>يبقى الملف كما هو.</translation>
        </message>
        <message>
            <source>Está dañado y no se puede apartar: %1</source>
            <extracomment>Said of a file that could not be renamed. %1 is the system's error message.</extracomment>
            <translation>الملف تالف وتعذر عزله: %1</translation>
        </message>
        <message>
            <source>El archivo %1 no se pudo leer. Quedó apartado como %2.</source>
            <extracomment>%1 is a damaged file's path, and %2 the path that it was renamed to.</extracomment>
            <translation>تعذرت قراءة الملف %1. عُزل باسم %2.</translation>
        </message>
        <message>
            <source>La fila mide %1 y la primera mide %2.</source>
            <extracomment>%1 and %2 are the lengths, in cells, of this row and of a level's first row.</extracomment>
            <translation>طول الصف %1 وطول الصف الأول %2.</translation>
        </message>
        <message>
            <source>La celda (%1,%2) tiene el símbolo desconocido «%3».</source>
            <extracomment>%1 and %2 are a cell's column and row, and %3 the character found there.</extracomment>
            <translation>في المربع (%1,%2) علامة غير معروفة: «%3».</translation>
        </message>
        <message>
            <source>Línea %1: JSON no admite comentarios. Quitá el comentario.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>السطر %1: صيغة JSON لا تقبل التعليقات. أزل التعليق.</translation>
        </message>
        <message>
            <source>Línea %1: un archivo de Puertas empieza con una llave. Quitá lo que hay antes.</source>
            <extracomment>%1 is a line number in a file. The brace is an opening curly bracket.</extracomment>
            <translation>السطر %1: يبدأ ملف Puertas بقوس معقوف. أزل ما قبله.</translation>
        </message>
        <message>
            <source>Línea %1: el JSON está mal escrito o cortado. Revisá las comas, las comillas rectas y los corchetes.</source>
            <extracomment>%1 is a line number in a file.</extracomment>
            <translation>السطر %1: نص JSON فيه خطأ أو ناقص. راجع الفواصل وعلامات الاقتباس المستقيمة والأقواس المربعة.</translation>
        </message>
        <message>
            <source>Acá solo van estas claves: %1.</source>
            <extracomment>%1 lists the names of the keys allowed at this place in a JSON file.</extracomment>
            <translation>لا تُقبل هنا إلا هذه الحقول: %1.</translation>
        </message>
        <message>
            <source>Tiene que ser una lista entre corchetes.</source>
            <translation>المطلوب قائمة بين قوسين مربعين.</translation>
        </message>
        <message>
            <source>La lista es demasiado larga: el límite es %1.</source>
            <extracomment>%1 is the most entries that this list in a file may have.</extracomment>
            <translation>القائمة طويلة جدًا: الحد الأقصى %1.</translation>
        </message>
        <message numerus="yes">
            <source>Tiene que ser una lista de %n valor(es).</source>
            <extracomment>Said of a value in a JSON file. %n is exactly how many entries it must have.</extracomment>
            <translation>
                <numerusform>المطلوب قائمة من %n قيمة.</numerusform>
                <numerusform>المطلوب قائمة من قيمة واحدة.</numerusform>
                <numerusform>المطلوب قائمة من قيمتين.</numerusform>
                <numerusform>المطلوب قائمة من %n قيم.</numerusform>
                <numerusform>المطلوب قائمة من %n قيمة.</numerusform>
                <numerusform>المطلوب قائمة من %n قيمة.</numerusform>
            </translation>
        </message>
        <message>
            <source>Tiene que ser un número entero entre %1 y %2.</source>
            <extracomment>Said of a value in a file. %1 and %2 are the lowest and highest numbers allowed.</extracomment>
            <translation>المطلوب عدد صحيح من %1 إلى %2.</translation>
        </message>
        <message>
            <source>Tiene que ser un texto entre comillas.</source>
            <translation>المطلوب نص بين علامتي اقتباس.</translation>
        </message>
        <message>
            <source>El archivo es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>الملف من نسخة أحدث من Puertas. حدّث البرنامج لفتحه.</translation>
        </message>
        <message>
            <source>Clave «%1»: %2</source>
            <extracomment>%1 is a key of a JSON file, such as floors[2].width; %2 is a whole sentence about its value.</extracomment>
            <translation>الحقل «%1»: %2</translation>
        </message>
        <message>
            <source>Tiene que ser uno de estos valores: %1.</source>
            <extracomment>Said of a value in a file. %1 lists those allowed, such as &quot;true, false&quot;.</extracomment>
            <translation>المطلوب إحدى هذه القيم: %1.</translation>
        </message>
        <message>
            <source>Vale %1. %2</source>
            <extracomment>%1 is a value of a JSON file; %2 is a whole sentence about what it has to be.</extracomment>
            <translation>القيمة %1. %2</translation>
        </message>
        <message>
            <source>Tiene que ser un objeto entre llaves.</source>
            <translation>المطلوب كائن بين قوسين معقوفين.</translation>
        </message>
        <message>
            <source>El mapa no tiene ninguna celda.</source>
            <translation>ليس في الخريطة أي مربع.</translation>
        </message>
        <message>
            <source>El límite de una partida es de %1 jugadas y %2 tics.</source>
            <extracomment>%1 is the most moves in a replay, and %2 the most ticks, each 1/60 of a second.</extracomment>
            <translation>الحد الأقصى للتسجيل: %1 من الحركات و%2 من النبضات.</translation>
        </message>
        <message>
            <source>El nivel de una partida tiene que estar ya repartido, sin nada al azar.</source>
            <translation>يجب أن تكون مرحلة التسجيل موزعة سلفًا، بلا أي شيء عشوائي.</translation>
        </message>
        <message>
            <source>En una calle, los disfraces se cambian solo en los probadores.</source>
            <translation>في الشارع لا تُغيَّر الأزياء إلا في غرف التبديل.</translation>
        </message>
        <message>
            <source>No se pueden guardar los ajustes. Valen hasta que cierres el programa.</source>
            <translation>تعذر حفظ الإعدادات. ستبقى سارية حتى تغلق البرنامج.</translation>
        </message>
        <message>
            <source>Hay otro texto en medio del código, como cuando un chat parte un mensaje largo. Pedí que te lo manden como archivo.</source>
            <translation>في وسط الرمز نص آخر، كما يحدث حين تقسم المحادثة رسالة طويلة. اطلب إرساله في ملف.</translation>
        </message>
        <message>
            <source>El código está cortado o le cambiaron algo. Copialo entero otra vez.</source>
            <translation>الرمز ناقص أو تغيّر فيه شيء. انسخه كاملًا من جديد.</translation>
        </message>
        <message>
            <source>El límite de códigos en un texto es %1.</source>
            <extracomment>%1 is the most share codes that one text may hold.</extracomment>
            <translation>الحد الأقصى للرموز في النص الواحد: %1.</translation>
        </message>
        <message>
            <source>El código es de una versión más nueva de Puertas. Actualizá el programa para abrirlo.</source>
            <translation>الرمز من نسخة أحدث من Puertas. حدّث البرنامج لفتحه.</translation>
        </message>
        <message>
            <source>Se pasó por alto el código de la línea %1. %2</source>
            <extracomment>%1 is the line number of a skipped share code, and %2 a sentence with the reason.</extracomment>
            <translation>أُهمل الرمز في السطر %1. %2</translation>
        </message>
        <message>
            <source>El nombre de una imagen lleva hasta 64 letras, números y guiones, sin extensión.</source>
            <translation>يتكون اسم الصورة من حروف وأرقام وشرطات لا تزيد على 64، بلا امتداد.</translation>
        </message>
        <message>
            <source>Una calle tiene de %1 a %2 filas, de %3 a %4 celdas cada una.</source>
            <extracomment>%1 and %2 are the fewest and most rows; %3 and %4, the fewest and most cells in a row.</extracomment>
            <translation>عدد صفوف الشارع من %1 إلى %2، وعدد مربعات كل صف من %3 إلى %4.</translation>
        </message>
        <message>
            <source>Línea %1: %2</source>
            <extracomment>%1 is a line number in a map typed as text, and %2 says what is wrong there.</extracomment>
            <translation>السطر %1: %2</translation>
        </message>
        <message>
            <source>hay palabras entre los símbolos del mapa. Si es una fila, borrá las palabras; si no, borrá la línea.</source>
            <translation>هناك كلمات بين علامات الخريطة. إن كان هذا صفًا فاحذف الكلمات، وإلا فاحذف السطر.</translation>
        </message>
        <message>
            <source>Cada celda lleva un solo símbolo: . # % H P S * M L o C.</source>
            <translation>لكل مربع علامة واحدة: . # % H P S * M L أو C.</translation>
        </message>
        <message>
            <source>La salida es H.</source>
            <translation>علامة المخرج H.</translation>
        </message>
        <message>
            <source>Una pared es #.</source>
            <translation>علامة الجدار #.</translation>
        </message>
        <message>
            <source>Snake es S.</source>
            <extracomment>Says which letter stands for Snake in a map typed as text. Keep the S.</extracomment>
            <translation>علامة سنيك S.</translation>
        </message>
        <message>
            <source>Una llave es L.</source>
            <translation>علامة المفتاح L.</translation>
        </message>
        <message>
            <source>El suelo es un punto.</source>
            <translation>علامة الأرضية نقطة.</translation>
        </message>
        <message>
            <source>«%1» no es un símbolo del mapa.</source>
            <extracomment>%1 is the unknown character or word found in a map typed as text.</extracomment>
            <translation>ليست «%1» من علامات الخريطة.</translation>
        </message>
        <message>
            <source>hay celdas juntas, y en las demás filas van separadas. Dejá un espacio entre cada dos.</source>
            <translation>هناك مربعات متلاصقة، وهي متباعدة في بقية الصفوف. اترك مسافة بين كل مربعين.</translation>
        </message>
        <message>
            <source>no se sabe si los espacios son suelo. Escribí el suelo con puntos (.), con un espacio entre celdas o ninguno.</source>
            <translation>لا يتضح إن كانت المسافات أرضية. اكتب الأرضية بالنقاط (.)، مع مسافة واحدة بين المربعات أو بلا مسافات.</translation>
        </message>
        <message>
            <source>no se sabe si lo que sigue a la columna %1, que está vacía, es del tablero. Si lo es, llenala con puntos; si no, borralo.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 is a column's number in a map typed as text.</extracomment>
            <translation>لا يتضح إن كان ما بعد العمود الفارغ %1 جزءًا من الرقعة. إن كان منها فاملأ العمود بالنقاط، وإلا فاحذف ما بعده.</translation>
        </message>
        <message>
            <source>la fila mide %1 y las demás miden %2.</source>
            <extracomment>Follows &quot;Line 3:&quot;. %1 and %2 are widths in cells, in a map typed as text.</extracomment>
            <translation>طول هذا الصف %1 وطول البقية %2.</translation>
        </message>
        <message>
            <source>Es más corta: completala con puntos.</source>
            <translation>إنه أقصر: أكمله بالنقاط.</translation>
        </message>
        <message>
            <source>Es más larga: quitale lo que sobra.</source>
            <translation>إنه أطول: احذف الزائد.</translation>
        </message>
        <message>
            <source>no se sabe si acá termina un tablero. Si es uno solo, borrá lo que hay entre sus filas; si son varios, poné una línea en blanco y un título antes de cada uno.</source>
            <translation>لا يتضح إن كانت رقعة تنتهي هنا. إن كانت رقعة واحدة فاحذف ما بين صفوفها، وإن كانت عدة رقع فضع قبل كل منها سطرًا فارغًا وعنوانًا.</translation>
        </message>
        <message>
            <source>Líneas pasadas por alto, por no ser del tablero: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7.</extracomment>
            <translation>أسطر أُهملت لأنها ليست من الرقعة: %1.</translation>
        </message>
        <message>
            <source>Notas o números pasados por alto al costado de estas líneas: %1.</source>
            <extracomment>%1 is line numbers, such as 1, 5–7, in a map typed as text.</extracomment>
            <translation>ملاحظات أو أرقام أُهملت بجانب هذه الأسطر: %1.</translation>
        </message>
        <message>
            <source>Un tablero de texto puede tener %1 líneas de %2 caracteres.</source>
            <extracomment>%1 is the most lines in a map typed as text, and %2 the most characters in each.</extracomment>
            <translation>الحد الأقصى لأسطر الرقعة النصية %1، ولأحرف كل سطر %2.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el nombre ni el autor.</source>
            <translation>الرقعة النصية لا تحفظ الاسم ولا المؤلف.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la introducción ni el consejo.</source>
            <translation>الرقعة النصية لا تحفظ المقدمة ولا النصيحة.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda los adornos ni los carteles.</source>
            <translation>الرقعة النصية لا تحفظ الزينة ولا اللافتات.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda la semilla.</source>
            <translation>الرقعة النصية لا تحفظ البذرة.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las rondas: esos guardias van a deambular.</source>
            <translation>الرقعة النصية لا تحفظ الدوريات: سيتجول أولئك الحراس عشوائيًا.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda cajones, placas, compuertas, cámaras, casilleros, conductos ni perros.</source>
            <translation>الرقعة النصية لا تحفظ الصناديق والألواح والبوابات والكاميرات والخزائن والأنابيب والكلاب.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las marcas.</source>
            <translation>الرقعة النصية لا تحفظ الوسوم.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el escenario ni el objetivo extra.</source>
            <translation>الرقعة النصية لا تحفظ البيئة ولا الهدف الإضافي.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda el blindaje de Metal Gear.</source>
            <translation>الرقعة النصية لا تحفظ درع ميتال جير.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda lo que se reparte al azar.</source>
            <translation>الرقعة النصية لا تحفظ ما يوزَّع عشوائيًا.</translation>
        </message>
        <message>
            <source>Un tablero de texto no guarda las claves desconocidas.</source>
            <translation>الرقعة النصية لا تحفظ الحقول غير المعروفة.</translation>
        </message>
        <message>
            <source>El límite de casas de una calle es %1.</source>
            <extracomment>%1 is the most houses that a street may have.</extracomment>
            <translation>الحد الأقصى لبيوت الشارع: %1.</translation>
        </message>
        <message>
            <source>El límite de probadores de una calle es %1.</source>
            <extracomment>%1 is the most booths for changing costume that a street may have.</extracomment>
            <translation>الحد الأقصى لغرف التبديل في الشارع: %1.</translation>
        </message>
        <message>
            <source>El límite de habitantes de una casa es %1.</source>
            <extracomment>%1 is the most people who may live in one house.</extracomment>
            <translation>الحد الأقصى لسكان البيت: %1.</translation>
        </message>
        <message numerus="yes">
            <source>Hay %n error(es) más.</source>
            <extracomment>Ends a list of a level's errors. %n is how many were left off it.</extracomment>
            <translation>
                <numerusform>لا أخطاء أخرى.</numerusform>
                <numerusform>هناك خطأ آخر.</numerusform>
                <numerusform>هناك خطآن آخران.</numerusform>
                <numerusform>هناك %n أخطاء أخرى.</numerusform>
                <numerusform>هناك %n خطأً آخر.</numerusform>
                <numerusform>هناك %n خطأ آخر.</numerusform>
            </translation>
        </message>
        <message>
            <source>El límite de niveles de un paquete es %1.</source>
            <extracomment>%1 is the most levels that a pack may have.</extracomment>
            <translation>الحد الأقصى لمراحل الحزمة: %1.</translation>
        </message>
        <message>
            <source>El límite de capítulos de un paquete es %1.</source>
            <extracomment>%1 is the most chapters that a level pack may have.</extracomment>
            <translation>الحد الأقصى لفصول الحزمة: %1.</translation>
        </message>
        <message>
            <source>El límite de idiomas de un paquete es %1.</source>
            <extracomment>%1 is the most languages that a level pack may be translated into.</extracomment>
            <translation>الحد الأقصى للغات الحزمة: %1.</translation>
        </message>
        <message>
            <source>Nivel %1: %2</source>
            <extracomment>%1 is a level's number in a file, and %2 a whole sentence about that level.</extracomment>
            <translation>المرحلة %1: %2</translation>
        </message>
        <message>
            <source>nivel</source>
            <extracomment>A file's name, without its extension.</extracomment>
            <translation>مرحلة</translation>
        </message>
        <message>
            <source>No se encontró una forma de ganar.</source>
            <translation>لم يُعثر على طريقة للفوز.</translation>
        </message>
        <message>
            <source>El límite de una imagen es %1 MiB.</source>
            <extracomment>%1 is the largest size allowed for a picture's file, in mebibytes.</extracomment>
            <translation>الحد الأقصى لحجم الصورة: %1 ميبيبايت.</translation>
        </message>
        <message>
            <source>Tiene que ser una imagen PNG o JPEG, en base 64.</source>
            <translation>المطلوب صورة PNG أو JPEG بترميز base64.</translation>
        </message>
        <message>
            <source>La imagen está cortada o dañada. Volvé a ponerla desde el editor.</source>
            <translation>الصورة ناقصة أو تالفة. أضفها من جديد في المحرر.</translation>
        </message>
        <message>
            <source>La imagen mide %1×%2, y el límite es %3 píxeles de lado.</source>
            <extracomment>%1 and %2 are the picture's width and height in pixels, and %3 the most for either.</extracomment>
            <translation>أبعاد الصورة %1×%2، والحد الأقصى للضلع بالبكسل %3.</translation>
        </message>
        <message>
            <source>El límite de imágenes de un paquete es %1.</source>
            <extracomment>%1 is the most pictures that a level pack may have.</extracomment>
            <translation>الحد الأقصى لصور الحزمة: %1.</translation>
        </message>
        <message>
            <source>Las imágenes de un paquete pueden sumar hasta %1 MiB. Quitá alguna.</source>
            <extracomment>%1 is the largest total size of a pack's pictures, in mebibytes.</extracomment>
            <translation>الحد الأقصى لمجموع صور الحزمة: %1 ميبيبايت. أزل بعضها.</translation>
        </message>
        <message>
            <source>El límite de cajones es %1.</source>
            <extracomment>%1 is the most crates that a Snake map may have.</extracomment>
            <translation>الحد الأقصى للصناديق: %1.</translation>
        </message>
        <message>
            <source>El límite de casilleros es %1.</source>
            <extracomment>%1 is the most lockers that a Snake map may have.</extracomment>
            <translation>الحد الأقصى للخزائن: %1.</translation>
        </message>
        <message>
            <source>El límite de perros es %1.</source>
            <extracomment>%1 is the most dogs that a Snake map may have.</extracomment>
            <translation>الحد الأقصى للكلاب: %1.</translation>
        </message>
        <message>
            <source>El límite de conductos es %1.</source>
            <extracomment>%1 is the most ducts that a Snake map may have.</extracomment>
            <translation>الحد الأقصى للأنابيب: %1.</translation>
        </message>
        <message>
            <source>El límite es de %1 cámaras, con %2 miradas cada una.</source>
            <extracomment>%1 is the most cameras on a map, and %2 the most looks in one camera's cycle.</extracomment>
            <translation>الحد الأقصى للكاميرات %1، ولنظرات كل منها %2.</translation>
        </message>
        <message>
            <source>El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.</source>
            <extracomment>%1 is the most circuits on a map; %2, the most pressure plates, and gates, in each.</extracomment>
            <translation>الحد الأقصى للدارات %1، ولألواح كل دارة %2، ولبواباتها %2.</translation>
        </message>
        <message>
            <source>El límite de un mapa es de %1×%1 celdas.</source>
            <extracomment>%1, used twice, is a map's greatest width and height in cells.</extracomment>
            <translation>الحد الأقصى للخريطة بالمربعات: %1×%1.</translation>
        </message>
        <message>
            <source>El límite de guardias es %1.</source>
            <extracomment>%1 is the most guards that a Snake map may have.</extracomment>
            <translation>الحد الأقصى للحراس: %1.</translation>
        </message>
        <message>
            <source>El límite de llaves es %1.</source>
            <extracomment>%1 is the most keys for the exit that a Snake map may have.</extracomment>
            <translation>الحد الأقصى للمفاتيح: %1.</translation>
        </message>
        <message>
            <source>El límite de C4 es %1.</source>
            <extracomment>%1 is the most charges of C4 explosive that a Snake map may have.</extracomment>
            <translation>الحد الأقصى لعبوات C4 هو %1.</translation>
        </message>
        <message>
            <source>El límite de paredes rajadas es %1.</source>
            <extracomment>%1 is the most cracked walls that a Snake map may have.</extracomment>
            <translation>الحد الأقصى للجدران المتصدعة: %1.</translation>
        </message>
        <message>
            <source>El límite de esquinas de una ronda es %1.</source>
            <extracomment>%1 is the most turning points that a guard's patrol route may have.</extracomment>
            <translation>الحد الأقصى لزوايا الدورية: %1.</translation>
        </message>
        <message>
            <source>El límite de marcas de cada tipo es %1.</source>
            <extracomment>%1 is the most marks of one kind, such as decoys, that an author may put on a map.</extracomment>
            <translation>الحد الأقصى للوسوم من كل نوع: %1.</translation>
        </message>
    </context>
</TS>
