"""The yardstick: python-telegram-bot as it comes, with no game and no database.

It answers each tap and sends three messages with a keyboard, the last of which offers a "move".
"""

import os

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

TEXT = "<b>Your turn</b>\nBeat <b>9♦</b>.\nPlain: <b>7♣ J♣</b>\nHigh trump ♥: <b>10♥</b>"


def keyboard(data):
    rows = [("7♣", "J♣", "10♥"), ("Take",)]
    return InlineKeyboardMarkup(
        [[InlineKeyboardButton(label, callback_data=data) for label in row] for row in rows]
    )


async def send(context, chat_id, data):
    await context.bot.send_message(chat_id, TEXT, parse_mode="HTML", reply_markup=keyboard(data))


async def start(update, context):
    await send(context, update.effective_chat.id, "help:::")


async def new(update, context):
    await send(context, update.effective_user.id, f"m:1:0:{update.effective_chat.id}")


async def tapped(update, context):
    _, _, turn, group_id = update.callback_query.data.split(":")
    await update.callback_query.answer()
    await send(context, update.effective_user.id, "help:::")
    await send(context, int(group_id), "help:::")
    await send(context, update.effective_user.id, f"m:1:{int(turn) + 1}:{group_id}")


def main():
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    application = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").build()
    application.add_handlers(
        [CommandHandler("start", start), CommandHandler("new", new), CallbackQueryHandler(tapped)]
    )
    application.run_polling()


if __name__ == "__main__":
    main()
