import { eq } from "drizzle-orm";
import { products } from "@/drizzle/schema/catalog";
import type { VariantItem } from "@/lib/core/contracts/catalog";
import { DONE } from "@/lib/core/contracts/contract";
import { conflictsIn, type Expected, refuseConflicts } from "@/lib/core/edits";
import { ok, present, type Result } from "@/lib/core/result";
import type { ProductEdit } from "@/lib/core/vocabulary/catalog";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { applyEdit } from "./apply-edit";
import { planChange } from "./plan-change";
import { toVariantItem } from "./queries/list-variants";
import { readVariants } from "./queries/variants";
import { lockProduct, type ProductToSave, type SavedProduct, saveProduct, unknownProduct } from "./save-product";
import { unknownVariant } from "./stock";
import { refuseUnderStore } from "./store-guard";
import { deleteProducts, writeChanges } from "./write-changes";

export function changeVariant(
  app: Ctx,
  staff: Staff,
  variantId: string,
  { expected, ...fields }: { priceMinor?: number; stock?: number | null; expected?: Expected },
): Promise<Result<VariantItem>> {
  return transact(app, async (tx) => {
    const [found] = await readVariants(tx, [variantId]);
    const product = found && (await lockProduct(tx, found.productId));
    const variant = product?.variants.find((each) => each.variantId === variantId && !each.retired);
    if (!product || !variant) return unknownVariant();
    const conflict = refuseConflicts(conflictsIn(variant, fields, expected));
    if (conflict) return conflict;
    const draft = { title: product.title, variants: [{ variantId, priceMinor: variant.priceMinor, ...fields }] };
    const change = planChange(tx, draft, product, { overwriteStock: true, complete: false });
    const refused = await refuseUnderStore(tx, [change]);
    if (refused) return refused;
    await writeChanges(tx, [change]);
    await audit(tx, staff, "catalog.change_variant", variantId, { title: found.title, ...fields });
    const [changed] = await readVariants(tx, [variantId]);
    return ok(toVariantItem(present(changed, "the variant")));
  });
}

export function saveProductByStaff(app: Ctx, staff: Staff, product: ProductToSave): Promise<Result<SavedProduct>> {
  return transact(app, async (tx) => {
    const saved = await saveProduct(tx, product);
    const action = product.productId === undefined ? "catalog.add_product" : "catalog.change_product";
    if (saved.ok) await audit(tx, staff, action, saved.value.productId, { title: product.title });
    return saved;
  });
}

export function editProduct(
  app: Ctx,
  staff: Staff,
  productId: string,
  edit: ProductEdit,
): Promise<Result<SavedProduct>> {
  return transact(app, async (tx) => {
    const stored = await lockProduct(tx, productId);
    if (!stored) return unknownProduct();
    const product = applyEdit(stored, edit);
    return product.ok ? saveProductByStaff(tx, staff, { ...product.value, productId }) : product;
  });
}

export function deleteProduct(app: Ctx, staff: Staff, productId: string): Promise<Result<typeof DONE>> {
  return transact(app, async (tx) => {
    const product = await lockProduct(tx, productId);
    if (!product) return unknownProduct();
    const refused = await refuseUnderStore(tx, [{ before: product, after: null }]);
    if (refused) return refused;
    await deleteProducts(tx, eq(products.id, productId));
    await audit(tx, staff, "catalog.delete_product", productId, { title: product.title });
    return ok(DONE);
  });
}
