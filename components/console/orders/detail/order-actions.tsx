"use client";

import { Ellipsis, Printer } from "lucide-react";
import type { ReactNode } from "react";
import { packingSlipsPath } from "@/components/console/orders/order-links";
import { Button, IconButton } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { type OfferProps, ORDER_TASKS, type OrderTask, tasksFor } from "./order-tasks";

/** These get a button of their own. */
const EVERYDAY: OrderTask[] = ["accept", "ship", "deliver", "pay", "refund"];

export function OrderActions({ order, onTask }: OfferProps): ReactNode {
  const possible = tasksFor(order);
  const buttons = possible.filter((task) => EVERYDAY.includes(task) && order.status !== "cancelled");
  const urged = (task: OrderTask): boolean => task === buttons[0] && task !== "refund" && order.doNotShip.length === 0;
  return (
    <>
      {buttons.map((task) => (
        <Button
          key={task}
          size="sm"
          variant={urged(task) ? "primary" : "secondary"}
          icon={ORDER_TASKS[task].icon}
          onClick={() => onTask(task)}
        >
          {ORDER_TASKS[task].label}
        </Button>
      ))}
      <Menu trigger={<IconButton size="sm" variant="secondary" icon={Ellipsis} label="More actions" />}>
        <MenuItem icon={Printer} onSelect={() => window.open(packingSlipsPath([order.id]))}>
          Packing slip
        </MenuItem>
        {possible
          .filter((task) => !buttons.includes(task))
          .map((task) => (
            <MenuItem key={task} icon={ORDER_TASKS[task].icon} danger={task === "cancel"} onSelect={() => onTask(task)}>
              {ORDER_TASKS[task].label}
            </MenuItem>
          ))}
      </Menu>
    </>
  );
}
