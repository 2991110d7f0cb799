import { expect, test } from "vitest";
import { allLanguages } from "@/lib/platform/languages/languages";
import { languagesAmong } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import type { KnownValue } from "./known-values";
import { createRedactor, type Redactor } from "./redact-text";

const EVERY_CODE = allLanguages().map(({ code }) => code);

function redactorFor(codes: string[], known: KnownValue[] = []): Redactor {
  return createRedactor(known, { shopWords: { has: () => false, languages: languagesAmong(codes) } });
}

/** In a shop of that language alone, and in one of them all. */
function expectRedacted(code: string, text: string, redacted: string): void {
  expect([[code], EVERY_CODE].map((codes) => redactorFor(codes).redact(text))).toEqual([redacted, redacted]);
}

test.each([
  ["es", "me llamo celia de la fuente y no me llega", "me llamo [name 1] y no me llega"],
  ["es", "Es para Amparo Beltrán, mi tía", "Es para [name 1], mi tía"],
  ["es", "gracias, saludos Ainhoa", "gracias, saludos [name 1]"],
  ["es", "dáselo a jorge cuando llegue", "dáselo a [name 1] cuando llegue"],
  ["es", "mándalo a Calle Mayor 5, 2ºB, 28013 Madrid por favor", "mándalo a [address 1] por favor"],
  ["es", "es en avda. del mar 3 bajo dcha cadiz gracias", "es en [address 1] gracias"],
  ["es", "vivo en Los Olmos 88, Temuco", "vivo en [address 1]"],
  ["es", "la tienda de c/ feria nº 9", "la tienda de [address 1]"],
  ["es", "soy rosario cano, de Gran Vía 28", "soy [name 1], de [address 1]"],
  ["es", "código postal: 33201", "código postal: [address 1]"],
  ["es", "DNI 71.234.567-L y CURP MAPL900101MDFRRS04", "DNI [id 1] y CURP [id 2]"],
  ["es", "nacida el 2 de enero de 1990, sí", "nacida el [date 1], sí"],
  ["es", "puse de contraseña: lunallena", "puse de contraseña: [code 1]"],
  ["es", "la clave del portón es 4410", "la clave del portón es [code 1]"],
  ["es", "eva punto gil arroba example punto com", "[email 1]"],
  ["pt", "aqui é a marlene tavares, tudo bem?", "aqui é a [name 1], tudo bem?"],
  ["pt", "Entregar para Conceição dos Anjos", "Entregar para [name 1]"],
  ["pt", "entrega na Rua Augusta, 1500, apto 12, São Paulo - SP, 01304-001", "entrega na [address 1]"],
  ["pt", "é na estrada velha 300 casa 2 por favor", "é na [address 1] por favor"],
  ["pt", "Av. Nossa Senhora de Copacabana, 500", "[address 1]"],
  ["pt", "frete para 88015-600", "frete para [address 1]"],
  ["pt", "111.444.777-35 e o NIF 501 964 843", "[id 1] e o NIF [id 2]"],
  ["pt", "nascido em 30 de junho de 1975", "nascido em [date 1]"],
  ["pt", "o código do interfone é 3301", "o código do interfone é [code 1]"],
  ["de", "Das Paket geht an Frau Wolf", "Das Paket geht an Frau [name 1]"],
  ["de", "Die Rechnung bitte für Ingo Lindemann", "Die Rechnung bitte für [name 1]"],
  ["de", "Beste Grüße\nT. Richter", "Beste Grüße\nT. [name 1]"],
  ["de", "ich heisse birte lange und warte", "ich heisse [name 1] und warte"],
  ["de", "Lieferung bitte an Hauptstr. 5, 10115 Berlin", "Lieferung bitte an [address 1]"],
  ["de", "bitte an Am Markt 5, 1010 Wien", "bitte an Am [address 1]"],
  ["de", "in den amselweg 7 in bonn bitte", "in den [address 1] bitte"],
  ["de", "Ich bin Brigitte Sommer, es ist für Gudrun", "Ich bin [name 1], es ist für [name 2]"],
  ["de", "Steuer-ID: 12 345 678 901", "Steuer-ID: [id 1]"],
  ["de", "am 3. Mai 1980 in Ulm geboren", "am [date 1] in Ulm geboren"],
  ["de", "Der Torcode lautet 5512", "Der Torcode lautet [code 1]"],
  ["fr", "je m'appelle maëlle le bihan et j'attends", "je m'appelle [name 1] et j'attends"],
  ["fr", "C'est pour M. Boulanger", "C'est pour M. [name 1]"],
  ["fr", "livrez au 12 rue des Lilas 75011 Paris", "livrez au [address 1]"],
  ["fr", "au 4 ter chemin du moulin à albi merci", "au [address 1] merci"],
  ["fr", "25 rue du 11 Novembre, Tours", "[address 1]"],
  ["fr", "voici 2 78 11 35 238 041 19", "voici [id 1]"],
  ["fr", "née le 9 août 1968", "née le [date 1]"],
  ["fr", "mot de passe : Minou77", "mot de passe : [code 1]"],
  ["fr", "digicode 47A12 puis à gauche", "digicode [code 1] puis à gauche"],
  ["en", "it is for John Smith, at 14 elm street please", "it is for [name 1], at [address 1] please"],
  ["en", "from Fischer", "from [name 1]"],
  ["en", "Please give it to Fischer", "Please give it to [name 1]"],
])("in %s, %j reads %j", expectRedacted);

test.each([
  ["es", "He añadido 2 × Manta a tu carrito. Subtotal: 1.249,90 €. ¿Quieres algo más?"],
  ["es", "Tu pedido 10432 está en camino. Llegará entre el 3 y el 5 de abril a Alemania."],
  ["es", "Añadan 3 tazas, me dan igual las de niña"],
  ["es", "Añádeme 2 y quítame 1"],
  ["es", "quiero un colchón de 1 plaza por menos de 1.200.000 pesos"],
  ["es", "Te hemos enviado un código de 6 dígitos. La contraseña es demasiado corta."],
  ["es", "el pedido nº 7712345 no llega"],
  ["pt", "Adicionei 2 × Caneca ao seu carrinho. Frete: R$ 19,90. Deseja mais alguma coisa?"],
  ["pt", "Sou cliente e a senha é muito longa"],
  ["pt", "uma travessa grande de 3 litros"],
  ["de", "Ich habe 2 × Wasserkessel in Ihren Warenkorb gelegt. Die Zwischensumme beträgt 49,90 €."],
  ["de", "Ihre Bestellung 10432 ist auf dem Weg. Die Sendungsverfolgung zeigt den Stand am Montag."],
  ["de", "Ein Mitarbeiter meldet sich in Kürze. Ihre Rückerstattungsanfrage wurde aufgenommen."],
  ["de", "Ich suche im Sommer einen leichten Hut und einen Gürtel aus Leder für meinen Mann"],
  ["de", "Wanderschuhe Groesse 43, Farbe Braun"],
  ["de", "Was fehlt für die Verifizierung? Abholung oder Expressversand, was lohnt sich mehr"],
  ["de", "nimm 2 St. weg"],
  ["fr", "J'ai ajouté 2 × Théière à votre panier. Sous-total : 1 249,90 €. Autre chose ?"],
  ["fr", "Votre commande n° 10432 est en cours de livraison, en route depuis 2 jours."],
  ["fr", "un chemin de table de 2 mètres, en taille M. Merci"],
])("in %s, %j stays readable", (code, text) => expectRedacted(code, text, text));

test("it is the shop's languages that count, not the one being spoken", () => {
  const text = "ich heisse birte lange";
  const spoken = speaking({ language: languagesAmong(["de"])[0] }, () => createRedactor().redact(text));
  expect(spoken).toBe(text);
});

test("a known address does not take the everyday words in it from other sentences", () => {
  const redactor = redactorFor(
    ["es"],
    [
      { kind: "address", value: "Calle Nueva de Zurbarán 5" },
      { kind: "name", value: "Pedro Bueno" },
    ],
  );
  expect(redactor.redact("bueno, en qué calle hay una nueva")).toBe("bueno, en qué calle hay una nueva");
  expect(redactor.redact("lo de zurbaran")).toBe("lo de [address 1]");
  expect(redactor.redactShopText("pedro")).toBe("[name 1]");
});
